import type { Failure } from '../model/diagnosis.js';
import type { Run } from '../model/snapshot.js';
import type { Job } from './checks.js';
import type { Situation } from './situation.js';

/** Each run that is opened costs requests, and a log if it failed. */
const MAX_RUNS_OPENED = 5;

/** A job's failures, by what the base branch has to do with them. */
export interface Blame {
  readonly own: readonly Failure[];
  /** The base's latest run of the job shows these too. */
  readonly broken: readonly Failure[];
  /** The base showed these when the PR was tested, and no longer does. */
  readonly repaired: readonly Failure[];
  readonly brokenSince: number;
}

export function blame(s: Situation, job: Job, failures: readonly Failure[]): Blame | undefined {
  const { run: tested } = job;
  const allOwn = { own: failures, broken: [], repaired: [], brokenSince: 0 };
  if (!tested || failures.length === 0) return allOwn;
  const runs = s
    .know('base-runs', { branch: s.snapshot.base.ref })
    ?.filter(({ path, state }) => path === tested.path && ['passed', 'failed'].includes(state));
  if (!runs) return undefined;

  // The base as the PR's run saw it is the newest run that is no newer than that one.
  const seen = runs.findIndex(({ createdAt }) => createdAt <= tested.createdAt);
  const sinceTested = seen < 0 ? runs : runs.slice(0, seen + 1);
  if (sinceTested.every(({ state }) => state === 'passed')) return allOwn;

  const latest = latestResult(s, runs, job);
  const earlier = sinceTested
    .filter(({ state }) => state === 'failed')
    .slice(-MAX_RUNS_OPENED)
    .map((run) => resultIn(s, run, job));
  if (latest === undefined || earlier.includes(undefined)) return undefined;

  const broken = failures.filter(({ fingerprint }) => latest?.includes(fingerprint));
  const repaired = failures.filter(
    (failure) =>
      !broken.includes(failure) && earlier.some((shown) => shown?.includes(failure.fingerprint)),
  );
  const lastGreen = runs.findIndex(({ state }) => state === 'passed');
  return {
    own: failures.filter((failure) => !broken.includes(failure) && !repaired.includes(failure)),
    broken,
    repaired,
    brokenSince: (runs.slice(0, lastGreen < 0 ? undefined : lastGreen).at(-1) ?? tested).createdAt,
  };
}

function latestResult(s: Situation, runs: readonly Run[], job: Job): string[] | null | undefined {
  for (const run of runs.slice(0, MAX_RUNS_OPENED)) {
    const result = resultIn(s, run, job);
    if (result !== null) return result;
  }
  return null;
}

/** The job's fingerprints in one run of the base: none if it passed, null if it did not run. */
function resultIn(s: Situation, run: Run, { name }: Job): string[] | null | undefined {
  const jobs = s.know('jobs', { run: run.id, attempt: run.attempt });
  if (!jobs) return undefined;
  const same = jobs.find((job) => job.name === name);
  if (!same || same.state === 'other') return null;
  if (same.state === 'passed') return [];
  const diagnosis = s.know('diagnosis', {
    job: same.id,
    check: same.id,
    summary: '',
    endedAt: null,
  });
  return diagnosis?.failures.map(({ fingerprint }) => fingerprint);
}
