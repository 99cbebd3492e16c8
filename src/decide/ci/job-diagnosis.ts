import type { Diagnosis, Failure } from '../../model/diagnosis.js';
import type { Answers } from '../../model/need.js';
import { digest } from '../../text/digest.js';
import type { RuleContext } from '../core/context.js';
import type { Job } from './checks.js';

export type JobDiagnosis = Answers['diagnosis'];

export function diagnosisOf(
  ctx: RuleContext,
  { id, name, run, summary, endedAt, timedOut }: Job,
): JobDiagnosis | undefined {
  const diagnosis = ctx.know('diagnosis', { job: run && id, check: id, summary, endedAt });
  // The log of a job that ran out of time only says that it was cancelled.
  const overran = timedOut && diagnosis?.kind === 'cancelled';
  if (overran) return { ...diagnosis, kind: 'code', cause: 'it ran past its time limit' };
  // A failed test is no line of a log that passed, and a job with no log has no lines.
  const isSure =
    diagnosis?.failures.some(({ kind }) => kind === 'test') ||
    diagnosis?.kind === 'cancelled' ||
    diagnosis?.expired ||
    diagnosis?.sumsUp;
  if (!diagnosis || isSure || id === null || run?.workflowId === undefined) return diagnosis;
  const better = ctx.know('cause', { job: id, name, workflow: run.workflowId });
  return better === undefined ? undefined : { ...diagnosis, ...better };
}

const SUMMARY_NAME =
  /^(all[- _]?\w+([- _]\w+)?|ci[- _]?(ok|pass(ed)?|success|status|complete|done)|(\w+[- _])?(required|gate|summary|conclusion|results?|status)([- _]checks?)?)$/i;
const BLAMES_JOBS =
  /\b(jobs?|needs|dependencies|upstream|required checks?)\b.{0,60}\b(fail|cancel|(not|n't) succe)/i;

/**
 * Whether a failed job seems only to report on the others. A wrong guess is safe: it is only acted
 * on while another job of the run blocks the PR.
 */
export function sumsUp(ctx: RuleContext, job: Job): boolean {
  const diagnosis = diagnosisOf(ctx, job);
  return diagnosis !== undefined && seemsToSumUp(job.name, diagnosis);
}

export function seemsToSumUp(name: string, diagnosis: Diagnosis): boolean {
  const terse = diagnosis.kind === 'code' && diagnosis.failures.length <= 1;
  return (
    diagnosis.sumsUp || (terse && (SUMMARY_NAME.test(name) || BLAMES_JOBS.test(diagnosis.cause)))
  );
}

export function itemId(job: Job): string {
  return digest(['check', job.label], 10);
}

const MAX_CAUSES = 20;

/** What attempts at these failures are counted against. */
export function causesOfAttempts(failures: readonly Failure[]): string[] {
  return failures.slice(0, MAX_CAUSES).map(({ subject, fingerprint }) => subject ?? fingerprint);
}
