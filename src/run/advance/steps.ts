import type { Decision } from '../../model/decision.js';
import { hasTrait } from '../../model/effect.js';
import { isWork } from '../../model/need.js';
import type { Task } from '../../model/work.js';
import { learn } from './learn.js';
import { PaidWork } from './paid-work.js';
import type { Advance } from './parts.js';

/** What is left after this many steps is left to the next run. */
const MAX_STEPS = 30;

/** An idle run does not load the code that works. */
const publisher = () => import('../publish/publish.js');

/**
 * Decides, takes one step and reads the PR again, until nothing is left to do. Returns the new head
 * if someone else moved it, which ends the work at once.
 */
export async function takeSteps(run: Advance): Promise<string | null> {
  const { pr, performer, journal } = run;
  let head = pr.tip;
  const movedTo = () => {
    const sha = pr.tip;
    return sha === head || performer.made.some(({ kind }) => kind === 'update-branch') ? null : sha;
  };
  const countTries = () =>
    journal.entries.filter(({ type }) => type === 'attempt' || type === 'obstacle').length;
  const paidWork = new PaidWork(run);
  let repairsStalled = false;
  let dispatchStalled = false;
  let mergeConfirmed = false;

  for (let step = 0; step < MAX_STEPS && !movedTo(); step++) {
    const decision = await learn(run);
    if (journal.isOpen) decision.notes.forEach(run.record);
    const chains = decision.effects.filter(([first]) => first && !performer.hasTried(first));
    const headChanged = performer.made.some((write) => hasTrait(write, 'movesHead'));
    const hasTimeLeft = run.deadline.allowsNewWork;
    const { worksApart } = decision.rights;
    const task: Task | undefined =
      worksApart && !dispatchStalled ? taskOf(decision, headChanged) : undefined;
    // Work that may not start in this job keeps the PR due, and the sweep then gives it the tools.
    const worksHere = !worksApart && run.host.mayRunCode !== false;
    const need = hasTimeLeft && worksHere ? decision.needs.find(isWork) : undefined;

    const paid = decision.repairs.filter(
      ({ tools }) => !decision.release && tools.includes('agent'),
    );
    if (decision.endedJob) {
      const { collect } = await import('../job/collect.js');
      head = (await collect(run, decision, decision.endedJob)) ?? head;
    } else if (task) {
      const { dispatch } = await import('../job/dispatch.js');
      dispatchStalled = !(await dispatch(run, decision, task));
    } else if (need) {
      // A run can put its start on record only once, and a repair may follow a reading.
      if (
        need.kind === 'gate-run' ||
        (await paidWork.mayStart(decision, need.kind === 'reading' ? paid : []))
      ) {
        await (await publisher()).learnByWork(run, decision, need);
      }
      mergeConfirmed = false;
    } else if (
      (decision.release || (decision.repairs.length > 0 && worksHere)) &&
      hasTimeLeft &&
      !headChanged &&
      !repairsStalled
    ) {
      if (paid.length === 0 || (await paidWork.mayStart(decision, paid))) {
        const triedBefore = countTries();
        try {
          head = (await (await publisher()).repairAndPush(run, decision)) ?? head;
        } catch (error) {
          paidWork.countDeath(paid, error);
          throw error;
        }
        repairsStalled = countTries() === triedBefore;
      }
    } else if (
      chains.length === 0 ||
      !run.host.github.pace.allowsMore({ isLate: run.deadline.hasPassed })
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

/** What the repair job is to do next. An accepted patch needs none, since it runs nothing. */
function taskOf({ needs, repairs, release }: Decision, headChanged: boolean): Task | undefined {
  const mayRepair = repairs.length > 0 && !release && !headChanged;
  return needs.find(isWork) ?? (mayRepair ? { kind: 'repair', repairs } : undefined);
}
