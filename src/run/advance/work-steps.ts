import type { Decision } from '../../model/decision.js';
import { hasTrait, type Write } from '../../model/effect.js';
import { isWork, type Need, type WorkKind } from '../../model/need.js';
import type { Repair } from '../../model/repair.js';
import { PaidWork } from './paid-work.js';
import type { Advance } from './parts.js';

/** An idle run does not load the code that works. */
const publisher = () => import('../publish/publish.js');

/** The steps of an advance that run code or a model, here or in the repair job, or that push what came of it. */
export class WorkSteps {
  /** The commit that this run has pushed. */
  pushed: string | null = null;
  private readonly paidWork: PaidWork;
  /** A step that changed nothing on record is not taken again in this run. */
  private readonly isStalled = { dispatch: false, repair: false };

  constructor(private readonly run: Advance) {
    this.paidWork = new PaidWork(run);
  }

  /** Takes the next such step. False if none is due, or none may be taken in this run. */
  async take(decision: Decision): Promise<boolean> {
    const { run, isStalled } = this;
    const { endedJob, release, repairs, rights } = decision;
    if (endedJob) {
      const { collect } = await import('../job/collect.js');
      this.pushed = (await collect(run, decision, endedJob)) ?? this.pushed;
      return true;
    }

    const need = decision.needs.find(isWork);
    const mayMoveHead = !run.performer.made.some((write) => hasTrait(write, 'movesHead'));
    // An accepted patch comes first. It runs nothing, so any job can push it.
    const wantsRepair = mayMoveHead && !release && repairs.length > 0;
    if (rights.worksApart && !isStalled.dispatch && (need ?? wantsRepair)) {
      const { dispatch } = await import('../job/dispatch.js');
      isStalled.dispatch = !(await dispatch(run, decision, need ?? { kind: 'repair', repairs }));
      return true;
    }

    if (!run.deadline.allowsNewWork) return false;
    // Work that may not start in this job keeps the PR due, and the sweep then gives it the tools.
    const worksHere = !rights.worksApart && run.host.mayRunCode !== false;
    if (need && worksHere) await this.learn(decision, need);
    else if (!isStalled.repair && (release ? mayMoveHead : wantsRepair && worksHere)) {
      await this.repair(decision);
    } else return false;
    return true;
  }

  /** Whether a write has to wait for a repair that this job leaves to one with the project's tools. */
  holdsBack({ repairs, rights }: Decision, write: Write): boolean {
    const isLeft = repairs.length > 0 && !rights.worksApart && this.run.host.mayRunCode === false;
    return isLeft && (hasTrait(write, 'wastedOnOldHead') || hasTrait(write, 'movesHead'));
  }

  private async learn(decision: Decision, need: Need<WorkKind>): Promise<void> {
    // A run can put its start on record only once, and a repair may follow a reading.
    const following = need.kind === 'reading' ? paidRepairs(decision) : [];
    if (need.kind === 'gate-run' || (await this.paidWork.mayStart(decision, following))) {
      await (await publisher()).learnByWork(this.run, decision, need);
    }
  }

  private async repair(decision: Decision): Promise<void> {
    const { run, paidWork } = this;
    const paid = paidRepairs(decision);
    if (paid.length > 0 && !(await paidWork.mayStart(decision, paid))) return;
    const countTries = () =>
      run.journal.entries.filter(({ type }) => type === 'attempt' || type === 'obstacle').length;
    const triedBefore = countTries();
    try {
      this.pushed = await (await publisher()).repairAndPush(run, decision);
    } catch (error) {
      paidWork.countDeath(paid, error);
      throw error;
    }
    this.isStalled.repair = countTries() === triedBefore;
  }
}

function paidRepairs({ repairs, release }: Decision): Repair[] {
  return release ? [] : repairs.filter(({ tools }) => tools.includes('agent'));
}
