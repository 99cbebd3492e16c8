import { afterEach, expect, it } from '@jest/globals';
import { clearDesks, desk } from './desk.js';

afterEach(clearDesks);

const failing = (test) => ({
  runs: [
    { jobs: { test: { result: 'failure' as const, log: `FAILED a.py::${test} - assert 1` } } },
  ],
});

it('ranks the tests that passed on a rerun by the PRs that they hit, and writes nothing', async () => {
  const { run, sim } = await desk({
    prs: ['test_rare', 'test_common', 'test_common', 'test_broken'].map(failing),
  });
  expect((await run(['flakes'])).stdout).toMatch(/^No test has failed and then passed/);

  for (const pr of [1, 2, 3]) {
    sim.apply({ pr, add: { comments: [{ by: 'maintainer', body: '/babysit retry' }] } });
    await sim.advance({ pr });
    sim.apply({ pr, ci: { test: 'success' } });
  }
  const writes = sim.writes.length;
  expect(JSON.parse((await run(['flakes', '--json'])).stdout).tests).toMatchObject([
    { test: 'a.py › test_common', workflow: 'CI', prs: 2, times: 2 },
    { test: 'a.py › test_rare', workflow: 'CI', prs: 1, times: 1 },
  ]);
  expect((await run(['flakes'])).stdout).toMatch(
    /^PRS +TIMES +MINUTES +WORKFLOW +TEST\n2 +2 +\d+ +CI +a\.py › test_common\n1 .*test_rare\n$/,
  );
  expect(sim.writes).toHaveLength(writes);
});
