import type { Failure } from '../model/diagnosis.js';
import type { Answers } from '../model/need.js';
import type { Job } from './checks.js';
import type { Situation } from './situation.js';

/** Each run that is opened costs requests, and a log if it failed. */
const MAX_RUNS_OPENED = 5;

type BaseRun = Answers['base-runs'][number];

/** A job's failures, by what the base branch has to do with them. */
export interface Blame {
  readonly own: readonly Failure[];
  /** The base's latest run of the job shows these too. */
  readonly broken: readonly Failure[];
  readonly brokenSince: number;
  /** The base showed these and no longer does, and the head lacks that repair. */
  readonly repaired: readonly Failure[];
}

export function blame(s: Situation, job: Job, failures: readonly Failure[]): Blame | undefined {
  const { run: tested } = job;
  const allOwn = { own: failures, broken: [], brokenSince: 0, repaired: [] };
  if (!tested || failures.length === 0) return allOwn;
  const runs = s
    .know('base-runs', { branch: s.snapshot.base.ref })
    ?.filter(({ path, state }) => path === tested.path && ['passed', 'failed'].includes(state));
  if (!runs) return undefined;

  // A `pull_request` run tests a merge with the base as it then was. A `push` run can have any older base.
  const seen =
    tested.event === 'push' ? -1 : runs.findIndex(({ createdAt }) => createdAt <= tested.createdAt);
  const mayHaveSeen = (seen < 0 ? runs : runs.slice(0, seen + 1)).filter(
    ({ state }) => state === 'failed',
  );
  if (mayHaveSeen.length === 0) return allOwn;

  const opened = new Set([
    ...runs.slice(0, MAX_RUNS_OPENED),
    ...mayHaveSeen.slice(0, MAX_RUNS_OPENED),
  ]);
  const results = [...opened].map((run) => ({ run, shows: shownIn(s, run, job, failures) }));
  if (results.some(({ shows }) => shows === undefined)) return undefined;
  const told = results.flatMap(({ run, shows }) => (shows ? { run, shows } : []));

  const broken = told[0]?.shows ?? [];
  const lastBad = told.findIndex(({ shows }) => shows.some((failure) => !broken.includes(failure)));
  const repair = told[lastBad - 1]?.run;
  // A PR that has the repair and still fails has brought the failure back.
  const lacksRepair = repair
    ? s.know('behind', { head: s.snapshot.head.sha, base: repair.sha })
    : false;
  if (lacksRepair === undefined) return undefined;
  const repaired = failures.filter(
    (failure) =>
      lacksRepair && !broken.includes(failure) && told.some(({ shows }) => shows.includes(failure)),
  );

  const streakEnd = told.findIndex(
    ({ shows }) => !shows.some((failure) => broken.includes(failure)),
  );
  const lastGreen = runs.findIndex(({ state }) => state === 'passed');
  const firstBad = streakEnd < 0 ? runs.at(Math.max(lastGreen, 0) - 1) : told[streakEnd - 1]?.run;
  return {
    own: failures.filter((failure) => !broken.includes(failure) && !repaired.includes(failure)),
    brokenSince: (firstBad ?? tested).createdAt,
    broken,
    repaired,
  };
}

/** Which of the failures one run of the base shows. Null when that run says nothing of them. */
function shownIn(
  s: Situation,
  run: BaseRun,
  { name }: Job,
  failures: readonly Failure[],
): Failure[] | null | undefined {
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
  if (!diagnosis) return undefined;
  const shown = failures.filter((failure) =>
    diagnosis.failures.some(({ fingerprint }) => fingerprint === failure.fingerprint),
  );
  // A run that died on the network has not shown that anything is repaired.
  return shown.length > 0 || (diagnosis.kind === 'code' && !diagnosis.expired) ? shown : null;
}
