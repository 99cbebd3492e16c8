import { isDeepStrictEqual } from 'node:util';
import { diagnoseText } from '../../ci/diagnosis/diagnose.js';
import type { ReadFile } from '../../ci/job-steps.js';
import { planReplay, WORKSPACE } from '../../ci/replay/plan.js';
import { type Failure, marksOf } from '../../model/diagnosis.js';
import type { Item } from '../../model/repair.js';
import { asCode } from '../../report/commit-message.js';
import { type Ran, setupFailed } from '../ran.js';
import type { Work } from '../work.js';
import type { Reproduction } from './judges.js';
import { differencesFromCi } from './machine.js';
import type { Trial } from './trials.js';

/** The runner logs `::error file=a.js::text` as `##[error]text`. */
const ANNOTATION = /^[ \t]*::(error|warning|notice)(?: .*?)?::(.*)$/gm;

/** Runs a failed check on the untouched code, to learn whether a fix can be proven by it. */
export async function reproduce(
  work: Work,
  { job, failures }: NonNullable<Item['replay']>,
  { read, excerpt }: { read: ReadFile; excerpt: string },
): Promise<Reproduction> {
  const { trials, settings } = work;
  const head = await trials.treeOf(work.head);
  const unproven = (why: string) => ({ outcome: 'unproven', why }) as const;
  if (!job) {
    const command = settings['verify-command'];
    if (command === null) {
      return unproven('the check ran outside Actions, and no verify-command is set');
    }
    const before = await trials.command(head, command);
    await requireSetUp(work, before);
    if (before.passed) return unproven(`${asCode(command)} passes here without it too`);
    if (before.lacksTool) return unproven(LACKS_TOOL);
    return {
      outcome: 'reproduced',
      command,
      plan: null,
      testsMerge: false,
      onlyWithBase: false,
      before,
    };
  }

  const log = work.logs[job.id];
  const plan = log
    ? planReplay(job, log, { read, hasFailed: true })
    : { why: 'its log has expired' };
  if ('why' in plan) return unproven(plan.why);
  const tested = (job.testsMerge && (await trials.withBase(head))) || head;
  const before = await trials.job(tested, plan, { judgesLast: true });
  await requireSetUp(work, before);
  const { script: command = '', lacksSecret = false } = plan.steps.at(-1) ?? {};
  if (before.passed) {
    const [difference] = differencesFromCi(plan, before, work.bench.options.hostEnv);
    const why = `${asCode(command)} passes here without it too${difference ? `, though ${difference}` : ''}`;
    return { ...unproven(why), plan, isChance: difference === undefined };
  }
  // The diff of a generated file is seldom the same to the letter, so it is known by the file's name.
  const rewritten = await work.checkout.changedPaths(tested, before.left);
  const here = failuresIn(work, before);
  const isSameDiff =
    rewritten.some((path) => excerpt.includes(path)) && here.every(({ kind }) => kind !== 'test');
  if (!isSameDiff && !showsFailures(here, failures)) {
    const why = lacksSecret ? 'the step uses a secret' : 'the step fails in another way here';
    return { ...unproven(before.lacksTool ? LACKS_TOOL : why), plan };
  }
  const onlyWithBase =
    tested !== head && (await trials.job(head, plan, { judgesLast: true })).passed;
  return { outcome: 'reproduced', command, plan, testsMerge: job.testsMerge, onlyWithBase, before };
}

const LACKS_TOOL = 'a tool that the check needs is not installed here';

/** Reads a command's output as the log of a job, in which the checkout has the runner's path. */
export function failuresIn({ checkout }: Work, { log }: Ran): readonly Failure[] {
  const output = log
    .replaceAll(checkout.folder, WORKSPACE)
    .replace(
      ANNOTATION,
      (_, level: string, text: string) =>
        `##[${level}]${text.replace(/%0A|%0D|%25/g, decodeURIComponent)}`,
    );
  return diagnoseText(`${output}\n##[error]Process completed with exit code 1.`).failures;
}

/**
 * Whether a run here shows a failure of CI's, and no failed test or diagnostic that CI lacks. Such a
 * one would stay red after a right fix, so the step could prove nothing.
 */
export function showsFailures(here: readonly Failure[], inCi: readonly string[]): boolean {
  const others = here.filter((failure) => !marksOf(failure).some((mark) => inCi.includes(mark)));
  if (others.some(({ kind }) => kind === 'test' || kind === 'diagnostic')) return false;
  return others.length < here.length || here.length + inCi.length === 0;
}

/** Whether two runs of one command have failed for the same reasons. */
export function failAlike(work: Work, a: Ran, b: Ran): boolean {
  const reasonsOf = (ran: Ran) =>
    new Set(failuresIn(work, ran).map(({ fingerprint }) => fingerprint));
  return !a.passed && !b.passed && isDeepStrictEqual(reasonsOf(a), reasonsOf(b));
}

/**
 * A `setup-command` that fails on the untouched code is an obstacle, unless CI is red and the PR has caused
 * it, as with a stale lockfile. A fixer can mend that.
 */
export async function requireSetUp(work: Work, onHead: Trial): Promise<void> {
  if (!onHead.failedSetup) return;
  const { trials } = work;
  const mayBePrs = work.isRed && !onHead.lacksTool && diagnoseText(onHead.log).kind === 'code';
  if (!mayBePrs || failAlike(work, onHead, await trials.setUp(await trials.treeOf(work.base)))) {
    throw setupFailed(onHead);
  }
}
