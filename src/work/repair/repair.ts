import { type Try, tryOf } from '../../model/attempt.js';
import type { Repair } from '../../model/repair.js';
import type { WorkResult } from '../../model/work.js';
import { OutOfTime, OutOfTokens, TIME_IS_UP } from '../limits.js';
import { Obstructed } from '../obstructed.js';
import { isSettled, type Progress, repairsOf, type Work } from '../work.js';
import { ordinaryRepair, repairWithAgent } from './agent-repair.js';
import { changeOf, heldChange } from './changes.js';
import { resolveConflicts } from './conflict.js';
import { repairMechanically } from './mechanical.js';

/** Makes every possible repair of the head as one change. */
export async function repair(
  work: Work,
): Promise<Pick<WorkResult, 'change' | 'held' | 'tries' | 'obstacle'>> {
  const { checkout, head } = work;
  const repairs = repairsOf(work);
  const progress: Progress = {
    tree: await checkout.treeOf(head),
    fixes: [],
    tries: [],
    held: [],
  };
  // A conflict is repaired by itself, because the merge may change the code of every other item.
  const conflict = repairs.find(({ item }) => item.kind === 'conflict');
  for (const { item } of conflict ? [conflict] : repairs) {
    work.bench.options.log.info(`Working on: ${item.title}`);
  }
  const merged = conflict ? work.base : null;
  let held;
  let obstacle;
  let agentsTurn = conflict !== undefined;
  try {
    if (conflict) await resolveConflicts(work, progress, conflict);
    else {
      await repairMechanically(work, progress, repairs);
      agentsTurn = true;
      const left = repairs.filter(
        ({ item, tools }) => tools.includes('agent') && !isSettled(progress, item),
      );
      await repairWithAgent(work, progress, ordinaryRepair(work), left);
    }
    held = await heldChange(work, progress);
  } catch (error) {
    if (error instanceof Obstructed) obstacle = error.asData();
    else if (error instanceof OutOfTime) {
      progress.tries.push(...cutShort(conflict ? [conflict] : repairs, progress, agentsTurn));
    } else if (!(error instanceof OutOfTokens)) throw error;
  }

  const { tree, fixes } = progress;
  const tries = progress.tries.filter(({ result }) => result !== 'fixed');
  if (fixes.length === 0) return { held, tries, obstacle };
  const from = merged ? (await checkout.merge(head, merged)).tree : head;
  return { change: await changeOf(work, { from, tree, fixes, doubts: [] }), held, tries, obstacle };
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
