import type { HeldPatch, PreparedRepair, Try } from '../../model/attempt.js';
import type { Repair } from '../../model/repair.js';
import { ordinaryRepair, repairWithAgent } from './agent-repair.js';
import { prepare } from './commit.js';
import { resolveConflicts } from './conflict.js';
import { heldPatch } from './held-patch.js';
import { OutOfTime, OutOfTokens, TIME_IS_UP } from '../limits.js';
import { repairMechanically } from './mechanical.js';
import { Obstructed } from '../obstructed.js';
import { isSettled, tryOf, type Progress, type Work } from '../work.js';

export interface Repaired {
  readonly prepared: PreparedRepair | null;
  /** It builds on `prepared`, if there is one. */
  readonly held: HeldPatch | null;
  readonly failed: readonly Try[];
  readonly obstacle: Obstructed | null;
}

/** Prepares every possible repair of the head as one commit. Nothing is pushed here. */
export async function repair(
  work: Work,
  { repairs }: { repairs: readonly Repair[] },
): Promise<Repaired> {
  const { checkout, snapshot } = work;
  const head = snapshot.head.sha;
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
  const merged = conflict ? snapshot.base.sha : null;
  let held = null;
  let obstacle = null;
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
    held = await heldPatch(work, progress, merged);
  } catch (error) {
    if (error instanceof Obstructed) obstacle = error;
    else if (error instanceof OutOfTime) {
      progress.tries.push(...cutShort(conflict ? [conflict] : repairs, progress, agentsTurn));
    } else if (!(error instanceof OutOfTokens)) throw error;
  }

  const { tree, fixes, tries } = progress;
  const failed = tries.filter(({ result }) => result !== 'fixed');
  if (fixes.length === 0) return { prepared: null, held, failed, obstacle };

  const from = merged ? (await checkout.merge(head, merged)).tree : head;
  const done = tries.filter((tried) => !failed.includes(tried));
  return {
    prepared: await prepare(work, { from, tree, merged, fixes, tries: done }),
    held,
    failed,
    obstacle,
  };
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
