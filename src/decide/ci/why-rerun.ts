import { posix } from 'node:path';
import type { Failure } from '../../model/diagnosis.js';
import { FLAKE_DAYS } from '../../model/flake.js';
import type { Details, Verdict } from '../../model/gate.js';
import type { Run } from '../../model/snapshot.js';
import { count } from '../../text/words.js';
import type { RuleContext } from '../core/context.js';
import { matchesCheck } from '../core/globs.js';
import { unknown } from '../core/verdicts.js';
import type { Job } from './checks.js';
import { flakyFailures } from './flakes.js';
import { causesOfAttempts, itemId, type JobDiagnosis } from './job-diagnosis.js';
import { jobsToRerun, rerun, rerunsOf, retryCommandedAt } from './reruns.js';

interface Reason {
  readonly why: string;
  /** For a known flake, the job in which it last passed on a rerun. */
  readonly link?: string;
}

/** Reruns a failed job if there is a reason to, and `max-reruns` allows it. */
export function rerunIfDue(
  ctx: RuleContext,
  { job, diagnosis, reason }: { job: Job; diagnosis: JobDiagnosis; reason: string },
  details: Details,
): Verdict | undefined {
  const { run } = job;
  if (!run || job.id === null) return undefined;
  const commandedAt = retryCommandedAt(ctx, run, job.endedAt);
  const again = ({ why, link }: Reason) =>
    rerun(
      ctx,
      {
        run,
        jobs: jobsToRerun(ctx, job),
        reason: `${reason} ${why}`,
        shown: link ? { why, link } : undefined,
      },
      { ...details, commandedAt },
    );
  if (commandedAt) return again({ why: 'A writer asked for a rerun.' });

  const limit = Math.min(ctx.settings['max-reruns'], diagnosis.kind === 'cancelled' ? 1 : Infinity);
  if (limit === 0) return undefined;
  const found = plainReason(ctx, job, run, diagnosis) ?? knownFlake(ctx, job, run, diagnosis);
  if (found === null) return undefined;
  const reruns = found && rerunsOf(ctx, run, job);
  if (!found || reruns === undefined) return unknown(reason, details);
  return reruns < limit ? again(found) : undefined;
}

function plainReason(
  ctx: RuleContext,
  job: Job,
  run: Run,
  diagnosis: JobDiagnosis,
): Reason | undefined {
  const ours = causesOfAttempts(diagnosis.failures);
  const flaky = ctx.record.tries.findLast(
    ({ item, causes, head, result }) =>
      result === 'flaky' &&
      head === ctx.snapshot.head.sha &&
      (item === itemId(job) || (ours.length > 0 && ours.every((cause) => causes.includes(cause)))),
  );
  const why = [
    matchesCheck(ctx.settings['flaky-checks'], [job.label, job.name]) && 'It is listed as flaky.',
    ['transient', 'cancelled'].includes(diagnosis.kind) && 'That looks transient.',
    flaky &&
      (run.attempt === 1 || run.attemptStartedAt < flaky.at) &&
      (flaky.tool === 'replay' ? 'The same step passes here.' : 'The agent calls it flaky.'),
  ].find(Boolean);
  return why ? { why } : undefined;
}

/** Whether every failure of the job has passed on a rerun before. Null if not, and undefined until that is known. */
function knownFlake(
  ctx: RuleContext,
  { name, endedAt }: Job,
  run: Run,
  diagnosis: JobDiagnosis,
): Reason | null | undefined {
  const failures = flakyFailures(diagnosis);
  if (failures.length === 0 || run.workflowId === undefined) return null;
  const fingerprints = failures.map(({ fingerprint }) => fingerprint);
  const flake = ctx.know('flake', { workflow: run.workflowId, fingerprints, job: name, endedAt });
  if (!flake) return flake;

  const changed = ctx.know('changed-files', {
    pr: ctx.snapshot.pr.number,
    head: ctx.snapshot.head.sha,
  });
  if (!changed) return undefined;
  if (
    failures.some(
      (failure) => failure.kind === 'test' && changed.some((path) => mayHoldTest(path, failure)),
    )
  ) {
    return null;
  }
  return {
    why: `It is flaky: passed on a rerun ${count(flake.times, 'time')} in ${FLAKE_DAYS} days.`,
    link: flake.url,
  };
}

const TEST_PATH = /test|spec/i;

/** Where the log names no file, any test file that could be the suite's counts. */
function mayHoldTest(path: string, { file, suite }: Failure): boolean {
  // A log's path may be absolute, or start in a package's folder.
  const named = file?.replaceAll('\\', '/').replace(/^\.\//, '');
  if (named) return `/${path}`.endsWith(`/${named}`) || named.endsWith(`/${path}`);
  const parts = (suite ?? '').toLowerCase().split(/[^\w-]+/);
  const { dir, name } = posix.parse(path.toLowerCase());
  const isInSuite =
    parts.includes(name) ||
    (path.endsWith('_test.go') && (dir === '' || parts.includes(posix.basename(dir))));
  return (
    isInSuite ||
    (TEST_PATH.test(path) && !/[./]\w/.test(suite ?? '')) ||
    (path.endsWith('.rs') && suite === undefined)
  );
}
