import { z } from 'zod';
import { diagnose, diagnoseText, usualLines } from '../ci/diagnosis/diagnose.js';
import { readJobLog } from '../ci/replay/job-log.js';
import type { Diagnosis } from '../model/diagnosis.js';
import { messageOf, Outage } from '../model/errors.js';
import { type Answers, logOfJob, type NeedArgs, type QueueFailure } from '../model/need.js';
import type { JobLog } from '../model/proof.js';
import { MINUTE } from '../model/time.js';
import type { GitHub } from './client.js';
import { listRuns, readJobs, runsPage } from './runs.js';

/** A log that is missing this soon after its job is late, not expired. */
const LOG_DELAY = 2 * MINUTE;

export async function readDiagnosis(
  github: GitHub,
  args: NeedArgs['diagnosis'],
): Promise<Answers['diagnosis']> {
  const { job, endedAt } = args;
  if (job === null) return { ...(await diagnoseReport(github, args)), expired: false };

  const diagnosis = await readLog(github, job, diagnose);
  if (!diagnosis) {
    const reported = await diagnoseReport(github, args);
    // A job that never got a runner has no log, and its annotation says why.
    const explained = reported.kind !== 'code';
    if (!explained && endedAt !== null && github.now < endedAt + LOG_DELAY) {
      throw new Outage("GitHub does not have a failed job's log yet.");
    }
    return { ...reported, expired: !explained };
  }
  // A job that ran out of time, or lost its runner, says so only in an annotation.
  const reported = diagnosis.kind === 'cancelled' ? await diagnoseReport(github, args) : null;
  const better = reported?.cause ? { kind: reported.kind, cause: reported.cause } : {};
  return { ...diagnosis, ...better, expired: false };
}

/** Null when GitHub has no such log. */
async function readLog<T>(
  github: GitHub,
  job: number,
  read: (text: AsyncIterable<string>) => Promise<T>,
): Promise<T | null> {
  const log = await github.download('GET /actions/jobs/{job}/logs', { job });
  if (!log?.body) return null;
  return read(log.body.pipeThrough(new TextDecoderStream())).catch((error: unknown) => {
    throw new Outage(`A job's log broke off: ${messageOf(error)}`);
  });
}

export function readSteps(github: GitHub, job: number): Promise<JobLog | null> {
  return readLog(github, job, readJobLog);
}

/** The cause of a failure, sought among the lines that the job did not print when it last passed. Null if it never has. */
export async function readCause(
  github: GitHub,
  { job, name, workflow }: NeedArgs['cause'],
): Promise<Answers['cause']> {
  const runs = await github.list(
    'GET /actions/workflows/{workflow}/runs',
    { workflow, status: 'success' },
    runsPage,
    1,
  );
  // A fork's code can print any log it likes.
  const last = runs.filter(({ fork }) => !fork).sort((a, b) => b.run.id - a.run.id)[0];
  const passed =
    last &&
    (await readJobs(github, last.run.id)).find(
      (one) => one.name === name && one.state === 'passed',
    );
  const usual = passed && (await readLog(github, passed.id, usualLines));
  const diagnosis = usual && (await readLog(github, job, (text) => diagnose(text, usual)));
  return diagnosis ? { kind: diagnosis.kind, cause: diagnosis.cause } : null;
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
  const withLevel = (level: string) =>
    annotations
      .filter(({ annotation_level: its }) => its === level)
      .map(({ path, start_line: line, message }) =>
        path === '.github'
          ? message
          : `${path}:${line}: ${level === 'failure' ? 'error: ' : ''}${message ?? ''}`,
      );
  const diagnoseWith = (lines: (string | null)[]) =>
    diagnoseText([summary, details?.output.summary, ...lines].filter(Boolean).join('\n'));
  const [errors, warnings] = [withLevel('failure'), withLevel('warning')];
  const diagnosis = diagnoseWith(errors);
  // Codecov only warns of uncovered lines. A warning can be about anything, so it is shown and decides nothing.
  return errors.length === 0 && warnings.length > 0
    ? { ...diagnosis, excerpt: diagnoseWith(warnings).excerpt }
    : diagnosis;
}

/** The failures of the merge group that the queue built for this PR. */
export async function readMergeGroupFailures(
  github: GitHub,
  { pr, since, at }: NeedArgs['ejection'],
): Promise<QueueFailure[]> {
  const runs = (await listRuns(github, { event: 'merge_group' }))
    .filter(({ branch }) => branch?.includes(`/pr-${pr}-`))
    .filter(({ run }) => run.createdAt >= since && run.createdAt <= at)
    .sort((a, b) => b.run.id - a.run.id);
  const lastGroup = runs.filter(({ branch }) => branch === runs[0]?.branch);
  const failures = [];
  for (const { run } of lastGroup.filter((one) => one.run.state !== 'passed')) {
    const jobs = await readJobs(github, run.id);
    for (const { id, name } of jobs.filter(({ state }) => state === 'failed')) {
      const diagnosis = await readDiagnosis(github, logOfJob(id));
      failures.push({ name, run, diagnosis });
    }
  }
  return failures;
}
