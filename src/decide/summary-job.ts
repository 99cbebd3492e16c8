import type { Job } from './checks.js';
import { diagnosisOf } from './failed-job.js';
import type { Situation } from './situation.js';

const SUMMARY_NAME =
  /^(all[- _]?\w+([- _]\w+)?|ci[- _]?(ok|pass(ed)?|success|status|complete|done)|(\w+[- _])?(required|gate|summary|conclusion|results?|status)([- _]checks?)?)$/i;
const BLAMES_JOBS =
  /\b(jobs?|needs|dependencies|upstream|required checks?)\b.{0,60}\b(fail|cancel|(not|n't) succe)/i;

/**
 * Whether a failed job seems only to report on the others. A wrong guess is safe: it is only acted
 * on while another job of the run blocks the PR.
 */
export function sumsUp(s: Situation, job: Job): boolean {
  const diagnosis = diagnosisOf(s, job);
  if (!diagnosis) return false;
  const terse = diagnosis.kind === 'code' && diagnosis.failures.length <= 1;
  return (
    diagnosis.sumsUp ||
    (terse && (SUMMARY_NAME.test(job.name) || BLAMES_JOBS.test(diagnosis.cause)))
  );
}
