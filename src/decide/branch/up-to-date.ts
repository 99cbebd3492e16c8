import type { Details, Verdict } from '../../model/gate.js';
import { blockerOf, hasPushed, whyLeftToOwner } from '../core/boundary.js';
import type { Rule, RuleContext } from '../core/context.js';
import {
  actionable,
  allPass,
  ask,
  effect,
  leftForNextRun,
  unknown,
  waiting,
  waitingLike,
} from '../core/verdicts.js';
import { mergedRival } from './take-turns.js';

export const upToDate: Rule = {
  name: 'Up to date',
  evaluate(ctx) {
    const { pr, base, rules } = ctx.snapshot;
    if (pr.mergeState === 'conflicting' || pr.mergeState === 'unknown' || pr.queue === 'queued') {
      return [];
    }
    const behind = `The branch is behind ${base.ref}`;
    const nothingElseBlocks = allPass(ctx.earlier);

    const setting = ctx.settings['update-branch'];
    const rival = setting === 'never' ? undefined : mergedRival(ctx);
    if ((setting === 'always' || rival) && isBehind(ctx) && whyLeftToOwner(ctx) === null) {
      const note = rival ? `: #${rival} merged first, and the merged side wins` : '';
      return [updateBranch(ctx, `${behind}${note}.`)];
    }
    // GitHub reports BLOCKED in place of BEHIND when both apply.
    const masked = rules.upToDate && pr.mergeState === 'blocked' && nothingElseBlocks;
    if (pr.mergeState !== 'behind' && !(masked && isBehind(ctx))) return [];
    const reason = `${behind}, whose rules demand that it is up to date.`;
    return nothingElseBlocks
      ? [updateBranch(ctx, reason)]
      : [waiting(null, `${reason} That comes last, when nothing else blocks.`)];
  },
};

export function isBehind({ know, snapshot }: RuleContext): boolean | undefined {
  return know('behind', { head: snapshot.head.sha, base: snapshot.base.sha });
}

/** Merges the base into the head, where the mutation boundary allows it. */
export function updateBranch(ctx: RuleContext, reason: string, details: Details = {}): Verdict {
  const { base, head, pr } = ctx.snapshot;
  const blocker = blockerOf(ctx, 'branch');
  if (blocker) return waitingLike(blocker, reason, details);
  if (pr.mergeState === 'unknown') {
    return waiting('GitHub', reason, details);
  }
  if (pr.mergeState === 'conflicting') {
    return waiting('author', reason, details);
  }
  if (hasPushed(ctx)) return leftForNextRun(reason, details);

  const never = ctx.settings['update-branch'] === 'never';
  const handsOff = never ? 'update-branch is never' : whyLeftToOwner(ctx);
  if (handsOff === undefined) return unknown(reason, details);
  if (handsOff) {
    return ask(ctx, {
      ...details,
      topic: 'update-branch',
      reason: `${reason} The branch is left as it is, since ${handsOff}.`,
      ask: `Can you bring it up to date with ${base.ref}?`,
      answers: ['pause'],
    });
  }
  const summary = `update the branch from ${base.ref}`;
  const update = effect(ctx, summary, { kind: 'update-branch' }, head.sha);
  return actionable(reason, [update], details);
}
