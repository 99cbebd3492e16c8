import { basename } from 'node:path';
import { diagnoseText } from '../../ci/diagnosis/diagnose.js';
import { countTests } from '../../ci/diagnosis/tally.js';
import type { Violation } from '../../guard/violation.js';
import type { Item } from '../../model/repair.js';
import { isDependencyFile } from '../../text/diff/file-kind.js';
import { redactPrinted } from '../../text/secrets.js';
import { clip, count, oneLine } from '../../text/words.js';
import { Obstructed } from '../obstructed.js';
import type { Ran } from '../ran.js';
import { itemsOf, type Work } from '../work.js';
import { withRewritten } from './generated.js';
import { proofOf, type Reproduced } from './judges.js';
import { type GreenJob, passesAgain } from './plans.js';
import { failAlike, failuresIn, requireSetUp, showsFailures } from './reproduce.js';
import type { Trial } from './trials.js';

const MAX_OUTPUT = 4000;

/** Why a tree is not good enough. */
interface Failed {
  readonly reason: string;
  readonly output: string;
  /** Only the check of one item has failed. */
  readonly isOfOneItem?: boolean;
}

export interface Verified {
  /** It includes the files that the checks have generated. */
  readonly tree: string;
  /** The green jobs and the commands that pass on it. */
  readonly passed: readonly string[];
}

/** One thing that a patch has to pass. */
interface Check {
  readonly run: (tree: string) => Promise<Trial>;
  readonly testsMerge?: boolean;
  /** By default, whether it exited with 0. */
  readonly passes?: (trial: Trial) => boolean;
  /** Null if the failure says nothing of the patch. */
  readonly blame: (
    trial: Trial,
    others: readonly Check[],
  ) => Promise<Failed | null> | Failed | null;
  readonly name?: string;
}

/** Runs the reproduced jobs, the green jobs and `verify-command` on a patched tree. */
export async function verify(
  work: Work,
  patched: string,
  items: readonly Item[],
): Promise<Verified | { failed: Failed }> {
  const checks = await checksFor(work, patched, items);
  let tree = patched;
  // New generated files restart the checks, but once for each check, as a bundle may differ with each build.
  const hasGenerated = new Set<Check>();
  let passed: Check[] = [];
  for (let index = 0; index < checks.length; index++) {
    const check = checks[index];
    if (!check) break;
    const tested = await asTested(work, tree, check.testsMerge);
    const trial = await check.run(tested);
    if (trial.failedSetup) {
      await requireSetUp(work, await work.trials.setUp(await work.trials.treeOf(work.head)));
      return { failed: { reason: 'the patch fails setup-command', output: trial.output } };
    }
    if (trial.left !== tested && !hasGenerated.has(check)) {
      hasGenerated.add(check);
      // What is generated from the merge has the base's changes in it, which must stay out of the head.
      const { left } = await check.run(tree);
      const again = async (base: string) => (await check.run(base)).left;
      const next = await withRewritten(work, { tree, left }, again);
      if (next !== tree) {
        [tree, index, passed] = [next, -1, []];
        continue;
      }
    }
    if (check.passes?.(trial) ?? trial.passed) passed.push(check);
    else {
      const failed = await check.blame(trial, passed);
      if (failed) return { failed };
    }
  }
  return { tree, passed: passed.flatMap(({ name }) => name ?? []) };
}

/** The tree that CI would test: for a `pull_request` run, its merge with the base. */
async function asTested(work: Work, tree: string, testsMerge = false): Promise<string> {
  return (testsMerge && !work.judges.hasBase && (await work.trials.withBase(tree))) || tree;
}

/** Runs a reproduced check on a patched tree, as CI would. */
export async function tryAgain(work: Work, tree: string, proof: Reproduced): Promise<Trial> {
  return runProof(work, await asTested(work, tree, proof.testsMerge), proof);
}

function runProof(
  { trials }: Work,
  tree: string,
  { plan, command, before }: Reproduced,
): Promise<Trial> {
  return plan
    ? trials.job(tree, plan, { excused: before.failedSteps, judgesLast: true })
    : trials.command(tree, command);
}

async function checksFor(work: Work, tree: string, items: readonly Item[]): Promise<Check[]> {
  const { trials, settings, judges } = work;
  const proofs = items.flatMap((item): Check[] => {
    const proof = proofOf(work, item);
    if (!proof) return [];
    const blame = (trial: Trial) => {
      const script = proof.plan?.steps[trial.failedSteps.at(-1) ?? -1]?.script ?? proof.command;
      const reason = `${oneLine(script, 100)} ${script === proof.command ? 'still ' : ''}fails with the patch`;
      return { reason, output: whatFailed(work, trial), isOfOneItem: true };
    };
    return [{ run: (one) => runProof(work, one, proof), testsMerge: proof.testsMerge, blame }];
  });
  const green = items.some(({ kind }) => kind === 'finding' || kind === 'conflict')
    ? judges.greenJobs.map((job) => greenCheck(work, job))
    : [];
  const script = settings['verify-command'];
  const checks = [...proofs, ...green];
  if (script !== null) {
    checks.push({
      name: 'verify-command',
      run: (one) => trials.command(one, script),
      blame: (trial, others) => blameVerify(work, trial, { script, others }),
    });
  }
  if (checks.length === 0 && (await bearsOnSetup(work, tree, items))) {
    checks.push({ run: (one) => trials.setUp(one), blame: () => null });
  }
  return checks;
}

function greenCheck(work: Work, { label, plan, testsMerge }: GreenJob): Check {
  const { trials } = work;
  const excused = plan.steps.flatMap(({ lacksSecret }, index) => (lacksSecret ? index : []));
  const run = (tree: string) => trials.job(tree, plan, { excused, judgesLast: false });
  const failuresOf = ({ failedSteps }: Trial) =>
    failedSteps.filter((at) => !plan.steps[at]?.mayFail);
  // Calls of Docker are skipped here, and may be all that the job checks.
  const isWhole = plan.steps.every(({ script }) => !/\bdocker\b/.test(script));
  return {
    name: isWhole ? label : undefined,
    run,
    testsMerge,
    passes: (trial) => trial.passed && failuresOf(trial).length === 0,
    async blame(trial) {
      const onHead = await run(await asTested(work, await trials.treeOf(work.head), testsMerge));
      // A step that lacks its secret is excused only if it fails without the patch too.
      const isBroken =
        !trial.passed || failuresOf(trial).some((at) => !onHead.failedSteps.includes(at));
      return isBroken && passesAgain(plan, onHead)
        ? { reason: `the patch breaks ${label}`, output: whatFailed(work, trial) }
        : null;
    },
  };
}

/**
 * The patch is not blamed if `verify-command` fails in the same way without it. A red head is expected
 * to fail, so there the command must fail in that way on the base too.
 */
async function blameVerify(
  work: Work,
  trial: Trial,
  { script, others }: { script: string; others: readonly Check[] },
): Promise<Failed | null> {
  const { trials } = work;
  const failed = { reason: 'the patch fails verify-command', output: whatFailed(work, trial) };
  const inCi = itemsOf(work).flatMap(({ replay }) => replay?.failures ?? []);
  const onHead = await trials.command(await trials.treeOf(work.head), script);
  await requireSetUp(work, onHead);
  if (work.isRed && !trial.lacksTool) {
    const isCis =
      inCi.length > 0 && others.length === 0 && showsFailures(failuresIn(work, trial), inCi);
    if (isCis || !failAlike(work, trial, onHead)) return failed;
    if (!failAlike(work, trial, await trials.command(await trials.treeOf(work.base), script))) {
      return failed;
    }
  } else if (onHead.passed) return failed;
  if (others.length > 0 && !trial.lacksTool && failAlike(work, trial, onHead)) return null;
  const why = trial.lacksTool
    ? 'needs a tool that the workflow does not install'
    : 'fails on the untouched head too';
  throw new Obstructed(
    'verify',
    `verify-command ${why}, so no patch can be checked.`,
    onHead.output,
  );
}

/** The end of a long output may show only tests that passed, as with `go test -v`. */
function whatFailed({ secrets }: Work, { log, output }: Ran): string {
  if (log.length <= MAX_OUTPUT) return output;
  const { failures, excerpt } = diagnoseText(
    `${redactPrinted(log, secrets)}\n##[error]Process completed with exit code 1.`,
  );
  if (!failures.some(({ kind }) => kind === 'test' || kind === 'diagnostic')) return output;
  const names = clip(failures.map(({ summary }) => summary).join('\n'), MAX_OUTPUT / 4);
  return `${names}\n\n${clip(excerpt, MAX_OUTPUT / 2)}\n…\n${output.slice(-MAX_OUTPUT / 5)}`;
}

/** Whether `setup-command` is worth running as the only check: the patch is for a failure, or changes what is installed. */
async function bearsOnSetup(
  { checkout, settings, head }: Work,
  tree: string,
  items: readonly Item[],
): Promise<boolean> {
  const command = settings['setup-command'];
  if (command === null) return false;
  const isInput = (path: string) => isDependencyFile(path) || command.includes(basename(path));
  return (
    items.some(({ kind }) => kind === 'failure') ||
    (await checkout.changedPaths(head, tree)).some(isInput)
  );
}

/** Whether `verify-command` fails without any patch. */
export async function failsOnHead({ settings, trials, head }: Work): Promise<boolean> {
  const script = settings['verify-command'];
  return script !== null && !(await trials.command(await trials.treeOf(head), script)).passed;
}

/** A reproduced step that passes with fewer tests than it failed with may have lost the failing one. */
export async function fewerTests(
  work: Work,
  tree: string,
  items: readonly Item[],
): Promise<Violation[]> {
  for (const item of items) {
    const proof = proofOf(work, item);
    const before = proof && countTests(proof.before.log);
    if (!proof || before === undefined) continue;
    const now = countTests((await tryAgain(work, tree, proof)).log) ?? Infinity;
    if (now >= before) continue;
    const reason = `${oneLine(proof.command, 100)} now runs ${count(now, 'test')} in place of ${before}`;
    return [{ path: '', reason }];
  }
  return [];
}
