import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import type { Simulation } from '../github-sim/driver/simulation.js';
import { MISHAPS } from '../github-sim/http/client.js';
import { roles } from '../github-sim/world/accounts.js';
import { inProcess, type InProcess } from './in-process.js';
import { idleCosts, watchedAdvance } from './promises.js';
import { isCiGoing, NETWORK_FAILURE } from './stories.js';

const MAX_RUNS_TO_REST = 15;
const LONGER_THAN_ANY_WAIT = 24 * 60;
const LINES = Array.from({ length: 30 }, (_, index) => `let a${index + 1} = 1;\n`).join('');
const CODE_FAILURE = { result: 'failure', log: 'Error: expected 1 to be 2' } as const;

type Change = Parameters<Simulation['apply']>[0];
const says = (by: 'maintainer' | 'outsider', body: string): Change => ({
  add: { comments: [{ by, body }] },
});
const lastThread = (sim: Simulation, by: 'maintainer' | 'author', body: string): Change => ({
  add: { replies: [{ thread: sim.pull().threads.length, by, body }] },
});
const raises = (by: 'copilot' | 'reviewer' | 'outsider', line: number, body: string): Change => ({
  add: { threads: [{ by, line, body: `${body} (${line}, @everyone)` }] },
});
const suggests = (line: number): Change => ({
  add: { threads: [{ by: 'copilot', line, body: `\`\`\`suggestion\nlet a${line} = 0;\n\`\`\`` }] },
});

/** A job that has ended never changes, so a second result takes a run of its own. */
const ciEnds = (sim: Simulation, test: NonNullable<Change['ci']>[string]): Change =>
  isCiGoing(sim) ? { ci: { test } } : { add: { runs: [{ jobs: { test } }] } };

/** `n` is different at each step. */
const CHANGES: Record<string, (n: number, sim: Simulation) => Change> = {
  'the author pushes': (n) => ({ push: { [`notes-${n}.txt`]: 'new\n' } }),
  'main moves': (n) => ({ base: { files: { [`main-${n}.txt`]: 'new\n' } } }),
  'CI passes': (_, sim) => ciEnds(sim, 'success'),
  'CI fails': (_, sim) => ciEnds(sim, CODE_FAILURE),
  'CI loses the network': (_, sim) => ciEnds(sim, NETWORK_FAILURE),
  'CI is cancelled': (_, sim) => ciEnds(sim, 'cancelled'),
  'Copilot suggests': (n) => suggests(n),
  'Copilot objects': (n) => raises('copilot', n, 'This leaks'),
  'Copilot is content': () => ({ add: { reviews: [{ by: 'copilot' }] } }),
  'a reviewer asks': (n) => raises('reviewer', n, 'Why'),
  'a reviewer objects': () => ({
    add: { reviews: [{ by: 'reviewer', state: 'CHANGES_REQUESTED' }] },
  }),
  'a reviewer approves': () => ({ add: { reviews: [{ by: 'reviewer', state: 'APPROVED' }] } }),
  'an outsider asks': (n) => raises('outsider', n, 'Why'),
  'an outsider pauses': () => says('outsider', '/babysit pause'),
  'the author answers': (_, sim) => lastThread(sim, 'author', 'On purpose.'),
  'a maintainer drops': (n, sim) => lastThread(sim, 'maintainer', `/babysit drop reason ${n}`),
  'a maintainer plans': (_, sim) => lastThread(sim, 'maintainer', '/babysit plan'),
  'a maintainer pauses': () => says('maintainer', '/babysit pause'),
  'a maintainer resumes': () => says('maintainer', '/babysit resume'),
  'a maintainer mistypes': () => says('maintainer', '/babysit fxi'),
  'it becomes a draft': () => ({ set: { draft: true } }),
  'it is marked ready': () => ({ set: { draft: false } }),
  'GitHub forgets the merge state': () => ({ set: { mergeable: 'UNKNOWN' } }),
  'the journal is lost': () => ({ lose_journal: true }),
  'minutes pass': () => ({ wait: 6 }),
  'hours pass': () => ({ wait: 120 }),
};

const fault = fc.record({ at: fc.integer({ min: 1, max: 20 }), then: fc.constantFrom(...MISHAPS) });
const steps = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(...Object.keys(CHANGES)) },
  { weight: 2, arbitrary: fc.constant('advance') },
  { weight: 1, arbitrary: fault },
  { weight: 1, arbitrary: fc.constant('sweep') },
);
const histories = fc.record({
  merges: fc.boolean(),
  strict: fc.boolean(),
  steps: fc.array(steps, { minLength: 10, maxLength: 24, size: 'max' }),
});
type History = typeof histories extends fc.Arbitrary<infer T> ? T : never;

async function sweepFindsItDue(runner: InProcess) {
  const { result, failure } = await runner.sweep();
  if (failure) throw failure;
  return result!.due.length > 0;
}

/** People fall silent, CI and Copilot answer, and only what a sweep finds due is advanced. */
async function* comeToRest(runner: InProcess) {
  const { sim } = runner;
  sim.apply({ set: { mergeable: null } });
  for (let runs = 0; sim.pull().state === 'OPEN'; runs++) {
    if (runs === MAX_RUNS_TO_REST) return yield 'never came to rest';
    if (isCiGoing(sim)) sim.apply({ ci: { test: 'success' } });
    if (sim.pull().requested.includes(roles.copilot))
      sim.apply({ add: { reviews: [{ by: 'copilot' }] } });
    sim.apply({ wait: LONGER_THAN_ANY_WAIT });
    if (await sweepFindsItDue(runner)) yield* (await watchedAdvance(runner)).broken;
    else {
      // This run may rebuild a lost journal, so only the next is idle.
      const { result, writes, broken } = await watchedAdvance(runner);
      yield* broken;
      // Nobody keeps the receipt of a paused PR current.
      const paused = result?.status === 'skipped';
      for (const { kind } of writes)
        if (!paused || kind !== 'edit-comment') yield `the sweep missed a write: ${kind}`;
      return yield* idleCosts(await runner.advance());
    }
  }
}

function play({ merges, strict, steps }: History) {
  const world = {
    inputs: { 'apply-suggestions': 'copilot', ...(merges && { merge: 'squash' }) },
    repo: { required_checks: ['test'], up_to_date: strict },
    prs: [{ files: { 'src/a.js': LINES }, ...suggests(1).add }],
  };
  return inProcess(world, async (runner) => {
    const { sim } = runner;
    const broken: string[] = [];
    for (const [index, step] of steps.entries()) {
      if (sim.pull().state !== 'OPEN') break;
      if (step === 'sweep') await sweepFindsItDue(runner);
      else if (step === 'advance') broken.push(...(await watchedAdvance(runner)).broken);
      else if (typeof step === 'string') sim.apply(CHANGES[step](index + 2, sim));
      else broken.push(...(await watchedAdvance(runner, { ...step })).broken);
    }
    for await (const breach of comeToRest(runner)) broken.push(breach);
    return [...new Set(broken)];
  });
}

/** One test for each seed, so that a failure can be played again by its name. */
export function testInterleavings(firstSeed: number, lastSeed: number) {
  for (let seed = firstSeed; seed <= lastSeed; seed++)
    test(`interleaving ${seed} keeps the promises and comes to rest`, async () => {
      const [history] = fc.sample(histories, { seed, numRuns: 1, unbiased: true });
      const broken = await play(history);
      expect(broken.length > 0 && { broken, history }).toBe(false);
    });
}
