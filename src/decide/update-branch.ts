import type { Grounds, Verdict } from '../model/gate.js';
import { didInThisRun, holder, whyHandsOff } from './boundary.js';
import type { Situation } from './situation.js';
import { act, ask, effect, unknown, waiting, waitingWith } from './verdicts.js';

export function isBehind({ know, snapshot }: Situation): boolean | undefined {
  return know('behind', { head: snapshot.head.sha, base: snapshot.base.sha });
}

/** Merges the base into the head, where the mutation boundary allows it. */
export function updateBranch(s: Situation, reason: string, grounds: Grounds = {}): Verdict {
  const { base, head, pr } = s.snapshot;
  const held = holder(s, 'branch');
  if (held) return waitingWith(held, reason, grounds);
  if (pr.mergeState === 'unknown') return waiting('GitHub', reason, grounds);
  if (pr.mergeState === 'conflicting') return waiting('author', reason, grounds);
  if (didInThisRun(s, 'push')) return unknown(reason, grounds);

  const never = s.settings['update-branch'] === 'never';
  const handsOff = never ? 'update-branch is never' : whyHandsOff(s);
  if (handsOff === undefined) return unknown(reason, grounds);
  if (handsOff) {
    return ask(s, {
      ...grounds,
      topic: 'update-branch',
      reason: `${reason} The branch is left as it is, since ${handsOff}.`,
      ask: `Can you bring it up to date with ${base.ref}?`,
      answers: ['pause'],
    });
  }
  const update = effect(
    s,
    `update the branch from ${base.ref}`,
    { kind: 'update-branch' },
    head.sha,
  );
  return act(reason, [update], grounds);
}
