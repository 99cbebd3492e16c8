import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, expect, test } from '@jest/globals';
import { simulate, type Simulation } from '../github-sim/driver/simulation.js';

let sim: Simulation;
afterEach(() => sim.stop());

test('a fix is not pushed when a writer drops its finding while it is verified', async () => {
  sim = await simulate({
    prs: [{ threads: [{ by: 'copilot', body: '```suggestion\nlet sum = 0;\n```' }] }],
  });
  const server = createServer((_, response) => {
    sim.apply({ add: { replies: [{ thread: 1, by: 'maintainer', body: '/babysit drop' }] } });
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const verify = `node -e "fetch('http://127.0.0.1:${server.address().port}')"`;
  const { writes } = await sim
    .advance({ inputs: { 'apply-suggestions': 'copilot', 'verify-command': verify } })
    .finally(() => server.close());

  expect(writes.filter(({ kind }) => ['push', 'reply'].includes(kind))).toEqual([
    expect.objectContaining({ kind: 'reply', body: expect.stringContaining('Dropped') }),
  ]);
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
