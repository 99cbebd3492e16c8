import { hasNothingToDo } from '../../decide/status/idle.js';
import type { Decision } from '../../model/decision.js';
import { type Need, type NeedKind, NEEDS } from '../../model/need.js';
import { needKey } from '../../record/memory.js';
import { decideAndLearn, meet } from '../meet.js';
import type { Advance } from './parts.js';
import { isUpToDate } from './status-text.js';

/**
 * Decides after meeting the needs that only take reading. The record in the status comment can lag behind
 * the journal, so a decision that calls for anything is made again with the journal open.
 */
export async function learn(run: Advance, only?: NeedKind): Promise<Decision> {
  const { journal } = run;
  const isWanted = ({ kind }: Need) => (only ? kind === only : NEEDS[kind].cost !== 'work');
  const meetAll = (wanted: typeof isWanted) =>
    decideAndLearn({ decide: () => run.decide(), learn: (need) => lookUp(run, need) }, wanted);
  if (!journal.isOpen) {
    // The journal has no answer to what the PR waits for elsewhere.
    const isLive = (need: Need) => NEEDS[need.kind].watchable === true && isWanted(need);
    const decision = run.decide().needs.every(isLive) ? await meetAll(isLive) : run.decide();
    const isDone = only
      ? !decision.needs.some(isWanted)
      : hasNothingToDo(decision, run.pr.snapshot) && isUpToDate(decision, run.host.secrets);
    if (isDone && (only || run.settings.mode === 'live')) return decision;
    await journal.open();
  }
  return meetAll(isWanted);
}

async function lookUp(run: Advance, need: Need): Promise<void> {
  remember(run, need, await meet(await run.needs(), need));
}

export function remember({ record, pr }: Advance, need: Need, answer: unknown): void {
  const key = needKey(need);
  if (NEEDS[need.kind].kept) record({ type: 'learned', kind: need.kind, key, answer });
  else pr.liveAnswers.set(key, answer);
}
