import { effect } from '../../decide/core/verdicts.js';
import { JOB_DEADLINE } from '../../decide/job/repair-job.js';
import { readRepairRuns } from '../../github/repair-runs.js';
import type { Decision } from '../../model/decision.js';
import { REPAIR_WORKFLOW, type RepairJob } from '../../model/job.js';
import type { Task } from '../../model/work.js';
import { digest } from '../../text/digest.js';
import { oneLine, short } from '../../text/words.js';
import { repairsOf } from '../../work/work.js';
import type { Advance } from '../advance/parts.js';
import { orderFor } from '../publish/order.js';
import { runUrlOf } from '../publish/publish.js';
import { digestOfOrder, packOrder } from './parcel.js';

/** A job that changes nothing would otherwise be started again by its own end, for ever. */
const MAX_SAME_JOBS = 3;

/** Hands a task to the repair job. Returns whether that changed anything on record. */
export async function dispatch(run: Advance, decision: Decision, task: Task): Promise<boolean> {
  const { snapshot } = run.pr;
  const { jobs, obstacles } = decision.record;
  const head = snapshot.head.sha;
  const giveUp = (reason: string) => {
    run.obstruct('job', reason);
    return true;
  };
  const taskDigest = digest([head, task], 10);
  // An agent's outages have a limit and a question of their own.
  const outageAt = obstacles.findLast(({ what }) => what === 'agent-outage')?.at ?? 0;
  const since = Math.max(decision.look.lastCommandAt, outageAt);
  const repeats = jobs.filter((job) => job.task === taskDigest && job.at >= since);
  if (repeats.length >= MAX_SAME_JOBS) {
    return giveUp(`The repair job ended ${MAX_SAME_JOBS} times with nothing to show.`);
  }
  const parcel = packOrder(await orderFor(run, decision, task), run.host.secrets);
  if (!parcel) return giveUp('The work is too large to be handed to the repair job.');
  const { order, packed } = parcel;
  const remember = (started: Pick<RepairJob, 'run' | 'at' | 'order'>) => {
    const items = repairsOf(order).map(({ item }) => item.id);
    const url = runUrlOf(snapshot, started.run);
    const job = {
      ...started,
      url,
      head,
      items,
      task: taskDigest,
      tokens: order.tokens,
      isOpen: true,
    };
    run.record({ type: 'job', job });
    return true;
  };

  const unrecorded = await findUnrecorded(run, jobs);
  if (unrecorded) return remember(unrecorded);
  const write = {
    kind: 'dispatch',
    id: `${short(head)}-${digestOfOrder(packed)}`,
    order: packed,
  } as const;
  const starting = effect(run.pr, 'start the repair job', write, taskDigest);
  if (run.performer.hasTried(starting)) return false;
  const { outcome, detail } = await run.performer.perform(starting, snapshot);
  if (outcome === 'refused') {
    return giveUp(
      `The repair job cannot be started: GitHub says “${oneLine(detail, 100)}”. It needs ${REPAIR_WORKFLOW} on ${snapshot.repo.defaultBranch}, which “babysit-pr init” writes.`,
    );
  }
  // Without the run's id, the next step looks for the run.
  if (outcome !== 'done' || detail === '') return true;
  return remember({ run: Number(detail), at: run.host.github.now, order: digestOfOrder(packed) });
}

/** The run that an advance started for this head just before it died, or whose answer was lost. */
async function findUnrecorded(
  { host, pr: { snapshot } }: Advance,
  jobs: readonly RepairJob[],
): Promise<Pick<RepairJob, 'run' | 'at' | 'order'> | undefined> {
  const [last] = await readRepairRuns(host.github, snapshot);
  const [head, order = ''] = last?.id.split('-') ?? [];
  if (!last || head !== short(snapshot.head.sha)) return undefined;
  const { id, createdAt: at } = last.run;
  const isNew = jobs.every((job) => job.run < id) && snapshot.now < at + JOB_DEADLINE;
  return isNew ? { run: id, at, order } : undefined;
}
