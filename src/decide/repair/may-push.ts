import type { Decision } from '../../model/decision.js';
import type { Snapshot } from '../../model/snapshot.js';

interface PrState {
  readonly snapshot: Snapshot;
  readonly decision: Decision;
}

/** A repair takes minutes, in which anything can happen. This compares the PR before and after it. */
export function mayStillPush(before: PrState, now: PrState, items: readonly string[]): boolean {
  return allowsPush(before.snapshot, now) && isStillWanted(items, before.decision, now.decision);
}

/** A writer may have dropped a finding meanwhile, resolved it, or given another command. */
function isStillWanted(items: readonly string[], before: Decision, now: Decision): boolean {
  const isOpen = ({ gates }: Decision, item: string) =>
    gates.some(({ finding }) => finding?.source === item);
  return (
    now.look.lastCommandAt === before.look.lastCommandAt &&
    now.consent.withdrawnAt === before.consent.withdrawnAt &&
    now.consent.work === before.consent.work &&
    now.consent.forkCode === before.consent.forkCode &&
    items.every((item) => isOpen(now, item) || !isOpen(before, item))
  );
}

function allowsPush(before: Snapshot, { snapshot: now, decision }: PrState): boolean {
  return (
    now.head.sha === before.head.sha &&
    now.head.exists &&
    now.base.ref === before.base.ref &&
    (before.pr.autoMerge || !now.pr.autoMerge) &&
    !['skipped', 'merged', 'closed'].includes(decision.look.standing.status) &&
    !decision.gates.some(({ blocks, verdict }) => blocks === 'branch' && verdict !== 'passed')
  );
}
