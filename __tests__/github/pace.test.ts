import { expect, test } from '@jest/globals';
import { GitHub } from '../../src/github/client.js';
import { Pace, paceOf } from '../../src/github/pace.js';
import { readRepository } from '../../src/github/repository.js';
import { SnapshotReader } from '../../src/github/snapshot.js';
import { sendWrite } from '../../src/github/writes.js';
import { advance } from '../../src/run/advance/advance.js';
import { inProcess } from '../faults/in-process.js';
import { REPO } from '../github-sim/world/world.js';

const pacedClient = (sim, token, gapMs) =>
  new GitHub({ token, apiUrl: sim.apiUrl, repo: REPO }, new Pace(gapMs));

test.each([
  ['https://api.github.com', 1000],
  ['https://api.acme.ghe.com/', 1000],
  ['https://github.acme.example/api/v3', 0],
  ['http://127.0.0.1:8080', 0],
])('writes to %s are %i ms apart', (url, gapMs) => {
  expect(paceOf(url).gapMs).toBe(gapMs);
});

test('writes over REST and GraphQL keep the gap, and reads are not paced', () =>
  inProcess({}, async ({ sim }) => {
    const github = pacedClient(sim, sim.client().token, 300);
    const snapshot = await new SnapshotReader(github, { ownWorkflow: null }).read(1);
    const times = [];
    for (const kind of ['comment', 'edit-description', 'comment'] as const) {
      await sendWrite(github, snapshot, { kind, body: 'Hello.' } as any);
      times.push(performance.now());
      await readRepository(github);
    }
    expect(Math.min(times[1] - times[0], times[2] - times[1])).toBeGreaterThanOrEqual(299);
    expect(github.pace.writes).toBe(3);
  }));

test('a run that is late makes fewer writes', async () => {
  const pace = new Pace(1);
  while (pace.allowsMore({ isLate: true })) await pace.write(async () => {});
  expect([pace.writes, pace.allowsMore()]).toEqual([30, true]);
});

test('a run with very many writes ends, and the next one makes the rest', () => {
  const comments = [{ by: 'maintainer', body: '/babysit retry', repeat: 220 }];
  return inProcess({ prs: [{ comments }] }, async (runner) => {
    const acknowledged = async () => {
      const { writes, failure } = await runner.run(undefined, (host) =>
        advance(
          { ...host, github: pacedClient(runner.sim, host.remote.token, 1) },
          { number: 1, origin: { by: 'input', dispatched: true } },
        ),
      );
      expect(failure).toBeUndefined();
      return writes.filter(({ kind }) => kind === 'other').length;
    };
    const first = await acknowledged();
    expect(first).toBeLessThan(220);
    expect((await runner.sweep()).result.due).toEqual([1]);
    expect(first + (await acknowledged())).toBe(220);
    expect((await runner.sweep()).result.due).toEqual([]);
  });
});
