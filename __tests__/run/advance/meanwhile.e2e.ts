import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, expect, test } from '@jest/globals';
import { simulate, type Simulation } from '../../github-sim/driver/simulation.js';
import { roles } from '../../github-sim/world/accounts.js';
import { joinQueue } from '../../github-sim/world/merging.js';

let sim: Simulation;
afterEach(() => sim.stop());

const SUGGESTED = { threads: [{ by: 'copilot', body: '```suggestion\nlet sum = 0;\n```' }] };

/** An advance that applies a suggestion, during whose `verify-command` something happens. */
async function repairWhile(happen: () => void) {
  let verified = false;
  const server = createServer((_, response) => {
    if (!verified) happen();
    verified = true;
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const verify = `node -e "fetch('http://127.0.0.1:${server.address().port}')"`;
  const { exit, writes } = await sim
    .advance({
      inputs: {
        'apply-suggestions': 'copilot',
        'verify-command': verify,
        network: `localhost:${server.address().port}`,
      },
    })
    .finally(() => server.close());
  expect({ exit, verified }).toEqual({ exit: 0, verified: true });
  return writes.filter(({ kind }) => ['push', 'reply'].includes(kind));
}

/** An advance in which `change` takes the place of the push that `head-moves` makes before a request. */
function interrupted(sim: Simulation, at: number, change: Parameters<Simulation['apply']>[0]) {
  const newClient = sim.client.bind(sim);
  sim.client = (...args) =>
    Object.assign(newClient(...args), { moveHead: () => sim.apply(change) });
  return sim.advance({ fault: { at, then: 'head-moves' } });
}

test('a fix is pushed when nothing that matters happens while it is verified', async () => {
  sim = await simulate({ repo: { merge_queue: true }, prs: [SUGGESTED] });
  const writes = await repairWhile(() => sim.apply({ add: { comments: [{ by: 'outsider' }] } }));
  expect(writes.map(({ kind }) => kind)).toEqual(['push', 'reply']);
});

test('a fix is not pushed when a writer drops its finding while it is verified', async () => {
  sim = await simulate({ prs: [SUGGESTED] });
  const writes = await repairWhile(() =>
    sim.apply({ add: { replies: [{ thread: 1, by: 'maintainer', body: '/babysit drop' }] } }),
  );
  expect(writes).toEqual([
    expect.objectContaining({ kind: 'reply', body: expect.stringContaining('Dropped') }),
  ]);
});

test.each([
  ['auto-merge is armed', () => sim.apply({ set: { auto_merge: true } })],
  ['the PR becomes a draft', () => sim.apply({ set: { draft: true } })],
  ['the PR is queued', () => joinQueue(sim.world, sim.pull(), roles.maintainer)],
])('a fix is not pushed when %s while it is verified', async (_, happen) => {
  sim = await simulate({ repo: { merge_queue: true }, prs: [SUGGESTED] });
  expect(await repairWhile(happen)).toEqual([]);
  // GitHub may refuse such a push, but it must not come to that.
  expect(sim.requests.filter(({ api }) => api === 'git')).toEqual([]);
});

test.each([
  ['merge', false],
  ['place in the queue', true],
])('an objection that comes just after the first read stops the %s', async (_, merge_queue) => {
  const world = { inputs: { merge: 'squash' }, repo: { merge_queue } };
  const merges = ({ writes }) => writes.filter(({ kind }) => kind === 'merge').length;
  sim = await simulate(world);
  const undisturbed = await sim.advance();
  expect(merges(undisturbed)).toBe(1);
  const firstRead = undisturbed.traffic.findIndex(({ api }) => api === 'graphql') + 1;
  sim.stop();

  sim = await simulate(world);
  const run = await interrupted(sim, firstRead + 1, {
    add: { reviews: [{ by: 'reviewer', state: 'CHANGES_REQUESTED' }] },
  });
  expect({ struck: run.struck, exit: run.exit, merges: merges(run) }).toEqual({
    struck: true,
    exit: 0,
    merges: 0,
  });
});

test('a red head does not turn ready when retention deletes its runs', async () => {
  sim = await simulate({
    inputs: { merge: 'squash' },
    prs: [{ runs: [{ jobs: { test: 'failure' } }] }],
  });
  await sim.advance();
  const { world } = sim;
  const gone = world.runsBySha.get(sim.pull().headSha)!.splice(0);
  for (const run of gone) world.runs.splice(world.runs.indexOf(run), 1);

  expect((await sim.advance()).outputs).toMatchObject({
    status: 'needs-human',
    reason: 'The checks of this head are gone.',
  });
});

test('a token that may not see classic protection still reads the PR, and does not call it ready', async () => {
  const repo = {
    classic: true,
    required_checks: ['e2e'],
    permissions: { 'branch-protection': 'none' },
  };
  sim = await simulate({ repo });
  const { exit, outputs } = await sim.advance();
  expect({ exit, ...outputs }).toMatchObject({
    exit: 0,
    status: 'pending',
    reason: expect.stringContaining('e2e'),
  });
});
