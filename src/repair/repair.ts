import type { PreparedCommit, Repair } from '../model/repair.js';
import { commitMessage } from '../report/commit-message.js';
import { ordinaryRepair, repairWithAgent } from './agent-repair.js';
import { resolveConflicts } from './conflict.js';
import type { Work, Progress, Try } from './work.js';
import { repairMechanically } from './mechanical.js';
import { Obstructed } from './obstructed.js';

export interface Repaired {
  readonly commit: PreparedCommit | null;
  readonly tries: readonly Try[];
  readonly obstacle: Obstructed | null;
}

/** Does all that can be done to the head, as one commit. Nothing leaves the checkout. */
export async function repair(
  work: Work,
  load: { repairs: readonly Repair[]; tokensLeft: number },
): Promise<Repaired> {
  const { checkout, snapshot } = work;
  const { repairs, tokensLeft } = load;
  const head = snapshot.head.sha;
  const progress: Progress = { tree: await checkout.treeOf(head), fixes: [], tries: [] };
  // A conflict comes alone: every other item is about code that the merge may change.
  const conflict = repairs.find(({ item }) => item.kind === 'conflict');
  for (const { item } of conflict ? [conflict] : repairs) {
    work.bench.options.log.info(`Working on: ${item.title}`);
  }
  let obstacle = null;
  try {
    if (conflict) await resolveConflicts(work, progress, { repair: conflict, tokensLeft });
    else {
      await repairMechanically(work, progress, repairs);
      const left = repairs.filter(
        ({ item, tools }) =>
          tools.includes('agent') && !progress.fixes.some((fix) => fix.item === item),
      );
      await repairWithAgent(work, progress, {
        repairs: left,
        assignment: ordinaryRepair(work),
        tokensLeft,
      });
    }
  } catch (error) {
    if (!(error instanceof Obstructed)) throw error;
    obstacle = error;
  }

  const { tree, fixes, tries } = progress;
  if (fixes.length === 0) return { commit: null, tries, obstacle };
  const parents = conflict ? [head, snapshot.base.sha] : [head];
  const message = commitMessage(fixes);
  const own = conflict?.item.detail.split('\n');
  const commit = {
    tree,
    parents,
    message,
    sha: await checkout.commit(tree, parents, message),
    files: await checkout.patch(head, tree, own),
    diff: await checkout.diff(head, tree, own),
  };
  return { commit, tries, obstacle };
}
