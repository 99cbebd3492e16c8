import { readRepairRun } from '../../github/repair-runs.js';
import { readUploadOf } from '../../journal/artifact-store.js';
import { tryOf } from '../../model/attempt.js';
import type { Decision } from '../../model/decision.js';
import { type RepairJob, RESULT_ARTIFACT } from '../../model/job.js';
import type { Snapshot } from '../../model/snapshot.js';
import { type WorkOrder, workResultSchema } from '../../model/work.js';
import { parseJson } from '../../text/json.js';
import { unseal } from '../../text/secrets.js';
import { oneLine } from '../../text/words.js';
import { repairsOf } from '../../work/work.js';
import type { Advance } from '../advance/parts.js';
import { limitsFor } from '../publish/order.js';
import { keepAnswer, publish, receive, recordTries } from '../publish/publish.js';
import { digestOfOrder, parcelSchema, unpackOrder } from './parcel.js';

/** Takes in what a repair job has left, all of which is hostile data. Returns the new head, if one was pushed. */
export async function collect(
  run: Advance,
  decision: Decision,
  job: RepairJob,
): Promise<string | null> {
  const { github, secrets } = run.host;
  const isCurrent = job.head === run.pr.snapshot.head.sha;
  const close = () => {
    run.record({ type: 'job', job: { ...job, isOpen: false } });
  };
  const parcel = parseJson(await readUploadOf(github, job.run, RESULT_ARTIFACT), parcelSchema);
  const given = workResultSchema.safeParse(unseal(parcel?.result, secrets)).data;
  const isOurs = parcel !== null && digestOfOrder(parcel.order) === job.order;
  const sent = isOurs ? unseal(unpackOrder(parcel.order), secrets) : null;
  if (!sent || !given) {
    const hasEnded = (await readRepairRun(github, job.run)) === 'ended';
    close();
    if (!hasEnded) giveUp(run, decision, job);
    else if (isCurrent) {
      run.obstruct('job', `The repair job left no result that can be used: ${job.url}`);
    }
    return null;
  }

  if (!isCurrent || !isStillWanted(sent, run.pr.snapshot, decision)) {
    close();
    receive(run, sent, { head: sent.head, calls: given.calls });
    return null;
  }
  // The job stays open until all that can meet an outage has been read.
  const order = { ...sent, ...(await limitsFor(run, decision, sent.task)) };
  if (order.task.kind === 'repair') await (await run.clone()).fetch(order.head);
  close();
  // An error in that job is no reason for this one to fail.
  const { error, ...rest } = given;
  if (error && error.kind !== 'outage') {
    run.obstruct('job', `The repair job failed: ${oneLine(error.message)}`);
  }
  const result = receive(run, order, rest);
  if (!result) return null;
  if (order.task.kind === 'repair') return publish(run, decision, { order, result });
  await keepAnswer(run, order.task, { order, result });
  return null;
}

/** The job took minutes, in which a finding may have been dropped, or consent withdrawn. */
function isStillWanted(order: WorkOrder, { base }: Snapshot, { repairs }: Decision): boolean {
  return (
    order.branches.base === base.ref &&
    repairsOf(order).every(({ item, tools, guidance }) => {
      const now = repairs.find((one) => one.item.id === item.id);
      return now?.guidance === guidance && tools.every((tool) => now.tools.includes(tool));
    })
  );
}

/** Nothing shows what a silent job has spent, so it counts as having spent all that it was allowed. */
function giveUp(run: Advance, { repairs }: Decision, { tokens, head, items }: RepairJob): void {
  if (tokens > 0) {
    run.record({ type: 'model-call', task: 'lost job', tokens, dollars: null, ruledOut: '' });
  }
  if (head !== run.pr.snapshot.head.sha) return;
  const reason = 'its job was never heard of again';
  const tries = repairs
    .filter(({ item }) => items.includes(item.id))
    .flatMap(({ item, tools }) =>
      tools.slice(-1).map((tool) => tryOf(item, tool, 'rejected', { reason })),
    );
  recordTries(run, tries);
  if (items.length === 0) run.obstruct('job', 'The repair job was never heard of again.');
}
