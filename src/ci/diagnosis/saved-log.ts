import type { Diagnosis } from '../../model/diagnosis.js';
import { diagnoseJob, readJob } from './diagnose.js';

const BEFORE_FIRST_TIME = /^(.*?)\d{4}-\d\d-\d\dT[\d:.]+Z/m;
/** `gh run view --log` starts each line with its job and its step. */
const JOB_AND_STEP = /^([^\t]*)\t[^\t]*\t/;

/**
 * Diagnoses a file that holds one job's log or a whole run's. Jobs that passed are left out, and
 * those that only follow from another's failure come last.
 */
export function diagnoseSavedLog(text: string): { job: string; diagnosis: Diagnosis }[] {
  const jobs = [...logsIn(text)].map(([job, lines]) => ({ job, read: readJob(lines.join('\n')) }));
  const failed = jobs.filter(({ read }) => !read.seemsPassed);
  const follows = ({ kind, sumsUp }: Diagnosis) => Number(sumsUp || kind === 'cancelled');
  return (failed.length > 0 ? failed : jobs)
    .map(({ job, read }) => ({ job, diagnosis: diagnoseJob(read) }))
    .sort((a, b) => follows(a.diagnosis) - follows(b.diagnosis));
}

function logsIn(text: string): Map<string, string[]> {
  if (!JOB_AND_STEP.test(BEFORE_FIRST_TIME.exec(text)?.[1] ?? '')) return new Map([['', [text]]]);
  const logs = new Map<string, string[]>();
  let lines: string[] = [];
  for (const line of text.split('\n')) {
    const [prefix = '', job] = JOB_AND_STEP.exec(line) ?? [];
    if (job !== undefined) logs.set(job, (lines = logs.get(job) ?? []));
    lines.push(line.slice(prefix.length));
  }
  return logs;
}
