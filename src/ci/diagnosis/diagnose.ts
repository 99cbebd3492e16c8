import { type Diagnosis, type Failure, failureSchema } from '../../model/diagnosis.js';
import { shortened } from './cause-line.js';
import { classify, sumsUp } from './classify.js';
import { excerptOf } from './excerpt.js';
import { fingerprintOf } from './fingerprint.js';
import { type Job, JobReader, keyOfLine } from './job-reader.js';
import { LineSplitter } from './line-splitter.js';
import { loggedStep } from './logged-step.js';

const MAX_FAILURES = 50;
const MAX_REPORTING_LINES = 2;

/** Reads a job's log, in chunks that may be split anywhere, in bounded memory. The `usual` lines explain nothing. */
export async function diagnose(
  log: AsyncIterable<string> | Iterable<string>,
  usual?: ReadonlySet<string>,
): Promise<Diagnosis> {
  const reader = new JobReader(usual);
  const lines = new LineSplitter(reader.read.bind(reader));
  for await (const chunk of log) lines.write(chunk);
  lines.endLine();
  return diagnoseJob(reader.end());
}

const MAX_USUAL_LINES = 200_000;

/** What a job prints when it passes. */
export async function usualLines(
  log: AsyncIterable<string> | Iterable<string>,
): Promise<Set<string>> {
  const usual = new Set<string>();
  const lines = new LineSplitter((text) => {
    if (usual.size < MAX_USUAL_LINES) usual.add(keyOfLine(text));
  });
  for await (const chunk of log) lines.write(chunk);
  lines.endLine();
  return usual;
}

/** Diagnoses text that is already in memory: a log, or the annotations and summary of a check. */
export function diagnoseText(text: string): Diagnosis {
  return diagnoseJob(readJob(text));
}

export function readJob(text: string): Job {
  const reader = new JobReader();
  new LineSplitter(reader.read.bind(reader)).write(`${text}\n`);
  return reader.end();
}

export function diagnoseJob(job: Job): Diagnosis {
  const { kind, cause } = classify(job);
  return {
    kind,
    cause: shortened(cause),
    excerpt: excerptOf(job, cause),
    failures: capped(
      distinct([...reportedFailures(job), ...job.failed.flatMap((step) => step.failures())]),
    ),
    sumsUp: kind === 'code' && sumsUp(job),
    step: loggedStep(job),
  };
}

/** Tests may run in a step that is allowed to fail, and a short later step then fails the job. */
function reportedFailures({ failed, earlier }: Job): Failure[] {
  const onlyReports = failed.every(({ lines }) => lines.length <= MAX_REPORTING_LINES);
  return onlyReports ? earlier.flatMap((step) => step.namedFailures()) : [];
}

function distinct(failures: readonly Failure[]): Failure[] {
  const byFingerprint = new Map(failures.map((failure) => [failure.fingerprint, failure]));
  return [...byFingerprint.values()].map((failure) => failureSchema.parse(failure));
}

/** Chooses by fingerprint, so that the order of the log does not decide which are listed. */
function capped(failures: Failure[]): Failure[] {
  if (failures.length <= MAX_FAILURES) return failures;
  const rest = failures
    .map(({ fingerprint }) => fingerprint)
    .sort()
    .slice(MAX_FAILURES - 1);
  const unlisted = new Set(rest);
  return [
    ...failures.filter(({ fingerprint }) => !unlisted.has(fingerprint)),
    { fingerprint: fingerprintOf(rest), summary: `${rest.length} more failures` },
  ];
}
