import type { Failure } from '../../model/diagnosis.js';
import type { Verdict } from '../../model/gate.js';
import { type Answers, logOfJob } from '../../model/need.js';
import type { Run } from '../../model/snapshot.js';
import { DAY } from '../../model/time.js';
import type { RuleContext } from '../core/context.js';
import { type Ask, waitThenAsk } from '../core/verdicts.js';
import { workflowOf } from './checks.js';

/** Each run that is opened costs requests, and a log if it failed. */
const MAX_RUNS_OPENED = 5;

type BaseRun = Answers['base-runs'][number];

type TestedRun = Pick<Run, 'workflowId' | 'path' | 'event' | 'createdAt'>;

/** A job on the PR's head, or on the commit that the merge queue built. */
interface Job {
  readonly name: string;
  readonly run: TestedRun | null;
}

/** A job's failures, by what the base branch has to do with them. */
export interface Blame {
  readonly own: readonly Failure[];
  /** The base's latest run of the job shows these too. */
  readonly broken: readonly Failure[];
  readonly brokenSince: number;
  /** The base's latest run of the job has failed, for whatever reason. */
  readonly isStillRed: boolean;
  /** The base showed these and no longer does, and the head lacks that repair. */
  readonly repaired: readonly Failure[];
}

/** What one run of the base says of the PR's failures. */
interface BaseEvidence {
  readonly run: BaseRun;
  readonly shows: readonly Failure[];
}

/** Without a job, the base is not looked at. */
export function blameOf(
  ctx: RuleContext,
  job: Job | null,
  failures: readonly Failure[],
): Blame | undefined {
  const tested = job?.run;
  if (!tested) {
    return { own: failures, broken: [], brokenSince: 0, isStillRed: false, repaired: [] };
  }
  const runs = ctx
    .know('base-runs', { branch: ctx.snapshot.base.ref })
    ?.filter(
      (run) => workflowOf(run) === workflowOf(tested) && ['passed', 'failed'].includes(run.state),
    );
  if (!runs) return undefined;

  const opened = worthOpening(runs, tested).map((run) => ({
    run,
    shows: shownIn(ctx, run, job, failures),
  }));
  if (opened.some(({ shows }) => shows === undefined)) return undefined;
  const history = opened.flatMap(({ run, shows }) => (shows ? { run, shows } : []));
  const broken = history[0]?.shows ?? [];
  const isStillRed =
    history[0] !== undefined && jobIn(ctx, history[0].run, job)?.state === 'failed';
  const rest = failures.filter((failure) => !broken.includes(failure));
  const repaired = repairedAmong(ctx, rest, history);
  if (!repaired) return undefined;
  return {
    own: rest.filter((failure) => !repaired.includes(failure)),
    brokenSince: (firstOfStreak(broken, history, runs) ?? tested).createdAt,
    isStillRed,
    broken,
    repaired,
  };
}

/** The newest runs, and the failed ones whose commit the PR may have been tested with. Empty if none failed. */
function worthOpening(runs: readonly BaseRun[], tested: TestedRun): BaseRun[] {
  // A `pull_request` run tests a merge with the base as it then was. A `push` run can have any older base.
  const thenCurrent =
    tested.event === 'push'
      ? undefined
      : runs.find(({ createdAt }) => createdAt <= tested.createdAt);
  const red = runs.filter(({ state, id }) => state === 'failed' && id >= (thenCurrent?.id ?? 0));
  if (red.length === 0) return [];
  return [...new Set([...runs.slice(0, MAX_RUNS_OPENED), ...red.slice(0, MAX_RUNS_OPENED)])];
}

function repairedAmong(
  ctx: RuleContext,
  failures: readonly Failure[],
  history: readonly BaseEvidence[],
): Failure[] | undefined {
  const once = failures.filter((failure) => history.some(({ shows }) => shows.includes(failure)));
  const repair = history.find((_, index) =>
    history[index + 1]?.shows.some((failure) => once.includes(failure)),
  );
  if (!repair) return [];
  const lacksRepair = ctx.know('behind', { head: ctx.snapshot.head.sha, base: repair.run.sha });
  // A PR that has the repair and still fails has brought the failure back.
  return lacksRepair === undefined ? undefined : lacksRepair ? once : [];
}

/** Where the break began. When every opened run shows it, that is taken to be the first red run. */
function firstOfStreak(
  broken: readonly Failure[],
  history: readonly BaseEvidence[],
  runs: readonly BaseRun[],
): Run | undefined {
  const without = history.find(({ shows }) => !shows.some((failure) => broken.includes(failure)));
  const before = without?.run ?? runs.find(({ state }) => state === 'passed');
  return runs.findLast(({ id }) => id > (before?.id ?? 0));
}

/** The job in a run of the base. Null if that run lacks it. */
function jobIn(ctx: RuleContext, { id, attempt }: BaseRun, { name }: Job) {
  const jobs = ctx.know('jobs', { run: id, attempt, ended: true });
  return jobs && (jobs.find((job) => job.name === name) ?? null);
}

/** Which of the failures one run of the base shows. Null when that run says nothing of them. */
function shownIn(
  ctx: RuleContext,
  run: BaseRun,
  job: Job,
  failures: readonly Failure[],
): Failure[] | null | undefined {
  const same = jobIn(ctx, run, job);
  if (same === undefined) return undefined;
  if (!same || same.state === 'other') return null;
  if (same.state === 'passed') return [];
  const diagnosis = ctx.know('diagnosis', logOfJob(same.id));
  if (!diagnosis) return undefined;
  const shown = failures.filter((failure) =>
    diagnosis.failures.some(({ fingerprint }) => fingerprint === failure.fingerprint),
  );
  // A run that failed for another reason, such as the network, does not prove a repair.
  return shown.length > 0 || (diagnosis.kind === 'code' && !diagnosis.expired) ? shown : null;
}

/** Waits for the base to be repaired, and asks after a day. `reason` tells of the PR's own failure. */
export function awaitBaseRepair(
  ctx: RuleContext,
  { brokenSince, broken }: Blame,
  question: Omit<Ask, 'ask'>,
): Verdict {
  const base = ctx.snapshot.base.ref;
  const isSame = broken.length > 0;
  const reason = `${question.reason} It ${isSame ? 'fails the same way' : 'still fails'} on ${base}`;
  return waitThenAsk(
    ctx,
    { whoseMove: `the ${base} branch`, reason: `${reason}.`, until: brokenSince + DAY },
    {
      ...question,
      reason: `${reason}, and has for a day.`,
      ask: `Can someone repair ${base}?`,
      whoseMove: 'maintainers',
      watch: [{ kind: 'base-runs', args: { branch: base } }],
    },
  );
}
