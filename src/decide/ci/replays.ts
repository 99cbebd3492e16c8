import type { Failure } from '../../model/diagnosis.js';
import type { CiJob } from '../../model/proof.js';
import { MINUTE } from '../../model/time.js';
import { sum } from '../../text/words.js';
import type { RuleContext } from '../core/context.js';
import { ciOf, type Job } from './checks.js';
import type { JobDiagnosis } from './job-diagnosis.js';

const GREEN_JOBS = { minutes: 10, most: 6 };
const ELSEWHERE = /windows|mac/i;
/** A job that asks git what has changed may be waiting for a generated file. */
const ASKS_GIT = /\bgit (diff|status|update-index)\b|^diff --git |^Changes not staged/m;

function asCiJob({ id, name, label, run }: Job): CiJob | null {
  return run && id !== null
    ? { id, name, label, path: run.path, testsMerge: run.event === 'pull_request' }
    : null;
}

function replays({ settings }: RuleContext): boolean {
  return settings.reproduce && settings.agent !== 'copilot-cloud';
}

/** The job of a group to replay. Runners here are most often Linux. */
export function jobToReplay(ctx: RuleContext, jobs: readonly Job[]): CiJob | null | undefined {
  const job = jobs.find(({ name }) => !ELSEWHERE.test(name)) ?? jobs[0];
  return replays(ctx) && job ? asCiJob(job) : undefined;
}

/** Whether a replay is worth running even though no other tool could follow it. */
export function mayBeStale(
  ctx: RuleContext,
  { run }: Job,
  { step, excerpt }: JobDiagnosis,
): boolean {
  return replays(ctx) && run !== null && ASKS_GIT.test(`${step?.script ?? ''}\n${excerpt}`);
}

/** The head's green jobs, one of each matrix and the quickest first, for as long as their time in CI allows. */
export function greenJobsOf(ctx: RuleContext): CiJob[] {
  const minutesOf = ({ startedAt, endedAt }: Job) => ((endedAt ?? 0) - (startedAt ?? 0)) / MINUTE;
  const matrixOf = ({ label }: Job) => label.replace(/ \(.*\)$/, '');
  const green = ciOf(ctx)
    .jobs.filter(
      ({ state, skipped, ignored, name }) =>
        state === 'passed' && !skipped && !ignored && !ELSEWHERE.test(name),
    )
    .filter(({ run }) => run?.event === 'pull_request' || run?.event === 'push')
    .sort((a, b) => minutesOf(a) - minutesOf(b))
    .filter((job, _, all) => all.find((other) => matrixOf(other) === matrixOf(job)) === job)
    .filter((_, index, all) => sum(all.slice(0, index + 1).map(minutesOf)) <= GREEN_JOBS.minutes);
  return replays(ctx) ? green.slice(0, GREEN_JOBS.most).flatMap((job) => asCiJob(job) ?? []) : [];
}

const COMPILER_ERROR =
  /\berror(?: (?:TS|CS|C)\d+|\[E\d+\])|cannot find symbol|\bundefined: |SyntaxError/;

/** Whether no formatter or lint fixer could mend one of these. */
export function needsThought(failures: readonly Failure[]): boolean {
  return failures.some(({ kind, summary }) => kind === 'test' || COMPILER_ERROR.test(summary));
}
