import { z } from 'zod';
import { diagnose, diagnoseText } from '../ci/diagnosis/diagnose.js';
import type { Diagnosis } from '../model/diagnosis.js';
import { messageOf, Outage } from '../model/errors.js';
import { logOfJob, type Answers, type NeedArgs } from '../model/need.js';
import { MINUTE } from '../model/time.js';
import type { GitHub } from './client.js';
import { listRuns, readJobs } from './runs.js';

/** A log that is missing this soon after its job is late, not expired. */
const LOG_DELAY = 2 * MINUTE;

export async function readDiagnosis(
  github: GitHub,
  args: NeedArgs['diagnosis'],
): Promise<Answers['diagnosis']> {
  const { job, endedAt } = args;
  if (job === null) return { ...(await diagnoseReport(github, args)), expired: false };

  const log = await github.download('GET /actions/jobs/{job}/logs', { job });
  if (!log?.body) {
    const reported = await diagnoseReport(github, args);
    // A job that never got a runner has no log, and its annotation says why.
    const explained = reported.kind !== 'code';
    if (!explained && endedAt !== null && github.now < endedAt + LOG_DELAY) {
      throw new Outage("GitHub does not have a failed job's log yet.");
    }
    return { ...reported, expired: !explained };
  }
  const diagnosis = await diagnose(log.body.pipeThrough(new TextDecoderStream())).catch(
    (error: unknown) => {
      throw new Outage(`A job's log broke off: ${messageOf(error)}`);
    },
  );
  // A job that ran out of time, or lost its runner, says so only in an annotation.
  const reported = diagnosis.kind === 'cancelled' ? await diagnoseReport(github, args) : null;
  const better = reported?.excerpt ? { kind: reported.kind, cause: reported.cause } : {};
  return { ...diagnosis, ...better, expired: false };
}

const annotation = z.object({
  path: z.string(),
  start_line: z.number(),
  annotation_level: z.string().nullable(),
  message: z.string().nullable(),
});
const outputSchema = z.object({ output: z.object({ summary: z.string().nullable() }) });

/** A check with no log is diagnosed from its own output. */
async function diagnoseReport(
  github: GitHub,
  { check, job, summary }: NeedArgs['diagnosis'],
): Promise<Diagnosis> {
  if (check === null) return diagnoseText(summary);
  const route = 'GET /check-runs/{check}';
  const annotations = await github.list(`${route}/annotations`, { check }, z.array(annotation), 1);
  const details = job === null ? await github.find(route, { check }, outputSchema) : null;
  const lines = annotations
    .filter(({ annotation_level: level }) => level === 'failure')
    .map(({ path, start_line: line, message }) =>
      path === '.github' ? message : `${path}:${line}: error: ${message ?? ''}`,
    );
  return diagnoseText([summary, details?.output.summary, ...lines].filter(Boolean).join('\n'));
}

/** The failures of the merge group that the queue built for this PR. */
export async function readMergeGroupFailures(
  github: GitHub,
  { pr, at }: NeedArgs['ejection'],
): Promise<NonNullable<Answers['ejection']>[]> {
  const runs = (await listRuns(github, { event: 'merge_group' }))
    .filter(({ run, branch }) => branch?.includes(`/pr-${pr}-`) && run.createdAt <= at)
    .sort((a, b) => b.run.id - a.run.id);
  const lastGroup = runs.filter(({ branch }) => branch === runs[0]?.branch);
  const failures = [];
  for (const { run } of lastGroup.filter((one) => one.run.state !== 'passed')) {
    const jobs = await readJobs(github, run.id);
    for (const { id, name } of jobs.filter(({ state }) => state === 'failed')) {
      const diagnosis = await readDiagnosis(github, logOfJob(id));
      failures.push({ job: `${run.workflow} / ${name}`, url: run.url, diagnosis });
    }
  }
  return failures;
}
