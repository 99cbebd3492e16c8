import { expect, test } from '@jest/globals';
import { dayOf } from '../../src/model/time.js';
import { withMarker } from '../../src/posts/marker.js';
import { inProcess, type Spec } from '../faults/in-process.js';

const SPEC: Spec = {
  inputs: { 'max-tokens-per-day': '5000' },
  agent: [{ files: { 'a.js': 'let a = 0;\n' } }],
  prs: [{ files: { 'a.js': 'let a = 1;\n' }, threads: [{ by: 'copilot' }] }, {}],
};

test.each([
  ['app', 0],
  ['maintainer', 0],
  ['outsider', 1],
  ['copilot', 1],
] as const)(
  "when %s says on another PR that the day's tokens are spent, %i calls follow",
  (by, calls) =>
    inProcess(SPEC, async (runner) => {
      const { sim } = runner;
      const day = dayOf(sim.world.now);
      const spending = { modelCalls: 1, tokens: 5000, dollars: 0, day, tokensThatDay: 5000 };
      const body = withMarker({ kind: 'status', receipt: { format: 2, spending } }, 'Ready.');
      sim.apply({ pr: 2, add: { comments: [{ by, body }] } });

      expect((await runner.advance()).failure).toBeUndefined();
      expect(sim.briefs).toHaveLength(calls);
    }),
);
