import { hasTrait } from '../../model/effect.js';
import { learn } from './learn.js';
import type { Advance } from './parts.js';
import { WorkSteps } from './work-steps.js';

/** What is left after this many steps is left to the next run. */
const MAX_STEPS = 30;

/**
 * Decides, takes one step and reads the PR again, until nothing is left to do. Returns the new head
 * if someone else moved it, which ends the work at once.
 */
export async function takeSteps(run: Advance): Promise<string | null> {
  const { pr, performer, journal, host, deadline } = run;
  const work = new WorkSteps(run);
  const firstHead = pr.tip;
  const movedTo = () => {
    const isUpdated = performer.made.some(({ kind }) => kind === 'update-branch');
    return isUpdated || pr.tip === (work.pushed ?? firstHead) ? null : pr.tip;
  };
  let mergeConfirmed = false;

  for (let step = 0; step < MAX_STEPS && !movedTo(); step++) {
    const decision = await learn(run);
    if (journal.isOpen) decision.notes.forEach(run.record);
    const chains = decision.effects.filter(
      ([first]) => first && !performer.hasTried(first) && !work.holdsBack(decision, first.write),
    );
    if (await work.take(decision)) {
      mergeConfirmed = false;
    } else if (
      chains.length === 0 ||
      !host.github.pace.allowsMore({ isLate: deadline.hasPassed })
    ) {
      return null;
    } else if (chains.flat().some(({ write }) => hasTrait(write, 'merges')) && !mergeConfirmed) {
      // A merge cannot be undone, so two separate reads must both call for it.
      mergeConfirmed = true;
    } else {
      await performer.performAll(chains, pr.snapshot);
    }
    await pr.readAgain();
  }
  await learn(run, 'permission');
  return movedTo();
}
