import type { Performer } from '../effects/perform.js';
import type { Effect } from '../model/effect.js';
import { pushRepairs } from './push-repairs.js';
import type { Tending } from './tending.js';

/** What is left after this many steps is left to the next run. */
const MAX_STEPS = 30;

/**
 * Decides, takes the plan's first step and reads again, until nothing is left to do. Returns the
 * new head if someone else moved it, which ends the work at once.
 */
export async function act(tending: Tending, performer: Performer): Promise<string | null> {
  let head = tending.snapshot.head.sha;
  const movedTo = () => {
    const { sha } = tending.snapshot.head;
    return sha === head || performer.mayHaveDone('update-branch') ? null : sha;
  };
  let repairsStalled = false;
  let mergeConfirmed = false;

  for (let step = 0; step < MAX_STEPS && !movedTo(); step++) {
    const plan = await tending.learn();
    plan.notes.forEach(tending.record);
    const chains = plan.effects.filter(([first]) => first && !performer.hasTried(first));
    const headChanged = performer.mayHaveDone('push') || performer.mayHaveDone('update-branch');

    if (await tending.meetSlowNeed(plan)) {
      mergeConfirmed = false;
    } else if (plan.repairs.length > 0 && !headChanged && !repairsStalled) {
      const triedBefore = countTries(tending);
      head = (await pushRepairs(tending, performer, plan)) ?? head;
      repairsStalled = countTries(tending) === triedBefore;
    } else if (chains.length === 0) {
      return null;
    } else if (chains.flat().some(isMerge) && !mergeConfirmed) {
      // A merge must be decided twice, on two reads.
      mergeConfirmed = true;
    } else {
      await performAll(tending, performer, chains);
    }
    await tending.readAgain();
  }
  await tending.learn(({ kind }) => kind === 'permission');
  return movedTo();
}

function isMerge({ write }: Effect): boolean {
  return write.kind === 'merge' || write.kind === 'enqueue';
}

function countTries({ journal }: Tending): number {
  return journal.entries.filter(({ type }) => type === 'attempt' || type === 'obstacle').length;
}

export async function performAll(
  tending: Tending,
  performer: Performer,
  chains: readonly (readonly Effect[])[],
): Promise<void> {
  for (const chain of chains) {
    for (const effect of chain) {
      const { outcome } = await performer.perform(effect, tending.snapshot);
      if (outcome !== 'done' && outcome !== 'shadowed') break;
    }
  }
}
