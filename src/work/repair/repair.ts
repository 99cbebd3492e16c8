import { type Try, tryOf } from '../../model/attempt.js';
import type { Repair } from '../../model/repair.js';
import type { WorkResult } from '../../model/work.js';
import { OutOfTime, OutOfTokens, TIME_IS_UP } from '../limits.js';
import { Obstructed } from '../obstructed.js';
import { ciFilesOf, planGreenJobs } from '../replay/plans.js';
import { isSettled, type Progress, repairsOf, type Work } from '../work.js';
import { ordinaryRepair, repairWithAgent } from './agent-repair.js';
import { changeOf, heldChange } from './changes.js';
import { resolveConflicts } from './conflict.js';
import { applyEarlierFix } from './earlier-fix.js';
import { replayFailures } from './failures.js';
import { repairMechanically } from './mechanical.js';

/** Makes every possible repair of the head as one change. */
export async function repair(
  work: Work,
): Promise<Pick<WorkResult, 'change' | 'held' | 'tries' | 'obstacle' | 'description'>> {
  const { checkout, judges } = work;
  const start = await work.trials.treeOf(work.head);
  await checkout.pointAt(work.head);
  const progress: Progress = { start, tree: start, fixes: [], tries: [], held: [], passed: [] };
  let repairs = repairsOf(work);
  // A conflict is repaired by itself, because the merge may change the code of every other item.
  const conflict = repairs.find(({ item }) => item.kind === 'conflict');
  for (const { item } of conflict ? [conflict] : repairs) {
    work.bench.options.log.info(`Working on: ${item.title}`);
  }
  let held;
  let agentsTurn = conflict !== undefined;
  try {
    const read =
      work.greenJobs.length + Object.keys(work.logs).length > 0
        ? await ciFilesOf(checkout, start)
        : () => '';
    judges.greenJobs = planGreenJobs(work.greenJobs, read);
    if (conflict) await resolveConflicts(work, progress, conflict);
    else {
      repairs = await replayFailures(work, progress, read);
      await applyEarlierFix(work, progress, repairs);
      await repairMechanically(
        work,
        progress,
        repairs.filter(({ item }) => !isSettled(progress, item)),
      );
      agentsTurn = true;
      const left = repairs.filter(
        ({ item, tools }) => tools.includes('agent') && !isSettled(progress, item),
      );
      await repairWithAgent(work, progress, ordinaryRepair(work, progress), left);
    }
    held = await heldChange(work, progress);
  } catch (error) {
    if (error instanceof Obstructed) progress.obstacle = error;
    else if (error instanceof OutOfTime) {
      progress.tries.push(...cutShort(conflict ? [conflict] : repairs, progress, agentsTurn));
    } else if (!(error instanceof OutOfTokens)) throw error;
  }

  const { tree, fixes, passed, description } = progress;
  const obstacle = progress.obstacle?.asData();
  const { access, refused, refusedToAgent } = work.bench;
  const closed = [...refused].filter(
    (host) => refusedToAgent.includes(host) || !access.isNeeded(host),
  );
  const advice = closed.length > 0 ? `\n${access.advice(closed)}` : '';
  const tries = progress.tries
    .filter(({ result }) => result !== 'fixed')
    .map((tried) => (tried.tool === 'agent' ? { ...tried, output: tried.output + advice } : tried));
  const made = { from: progress.start, tree, fixes, passed, doubts: [] };
  const change = fixes.length > 0 ? await changeOf(work, made) : undefined;
  return { change, held, tries, obstacle, description };
}

/** Work that the deadline ended counts as tried, or a repair that never fits would be started for ever. */
function cutShort(repairs: readonly Repair[], { tries }: Progress, agentsTurn: boolean): Try[] {
  const reason = `${TIME_IS_UP} before a patch was checked`;
  return repairs.flatMap(({ item, tools }) => {
    const tool = tools.find((one) => (one === 'agent') === agentsTurn);
    const hasEnded = tries.some(
      (tried) =>
        tried.item === item.id &&
        (tried.result === 'fixed' || (tried.tool === 'agent' && tried.result !== 'rejected')),
    );
    return tool && !hasEnded ? tryOf(item, tool, 'rejected', { reason }) : [];
  });
}
