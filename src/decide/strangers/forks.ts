import type { Effect } from '../../model/effect.js';
import type { Verdict } from '../../model/gate.js';
import type { Item } from '../../model/repair.js';
import { asCode } from '../../report/commit-message.js';
import type { RuleContext } from '../core/context.js';
import { latestDecisions } from '../core/decisions.js';
import { ownCommentsOf } from '../core/own-comments.js';
import { downToTheirs } from '../core/rights.js';
import { type Ask, ask, effect } from '../core/verdicts.js';
import { willMerge } from '../merge/go-ahead.js';

/**
 * A fork's owner can push at any moment, so only what names a commit in full is consent: a review,
 * whose commit GitHub sets, or a command. It covers our own commits on top of that one.
 */
export function isForkCodeAllowed({
  snapshot,
  settings,
  commands,
  record,
}: Pick<RuleContext, 'snapshot' | 'settings' | 'commands' | 'record'>): boolean {
  if (!snapshot.pr.fork || settings.forks === 'never') return false;
  const covering = downToTheirs(record, snapshot.head.sha);
  const isApproved = latestDecisions(snapshot).some(({ author, commit, state }) => {
    const place = author.bot ? -1 : covering.indexOf(commit ?? '');
    // Where stale approvals are dismissed, our own push does that.
    return (state === 'approved' && place >= 0) || (state === 'dismissed' && place > 0);
  });
  return (
    isApproved ||
    commands.some((command) => command.verb === 'fix' && covering.includes(command.commit ?? ''))
  );
}

/** Asks the author to apply the fix that was posted for an item since a time, if one was. */
export function askAboutOffer(
  ctx: RuleContext,
  problem: Ask & { item: Item },
  since: number,
): Verdict | undefined {
  const offer = ownCommentsOf(ctx, 'offer').findLast(
    ({ marker, comment }) =>
      marker.head === ctx.snapshot.head.sha &&
      marker.items.includes(problem.item.id) &&
      comment.at >= since,
  );
  return (
    offer &&
    ask(ctx, {
      ...problem,
      link: offer.comment.url,
      reason: `${problem.reason} A fix is posted on this PR, since it could not be pushed to the fork.`,
      ask: 'Can you apply it?',
      mention: false,
    })
  );
}

/** What an author needs to mend a failure without us. */
export function howToFix({ settings }: RuleContext, script: string | undefined): string {
  const fixer = settings['fix-command'];
  return [
    script && `CI ran ${asCode(script)}.`,
    fixer && `The project's ${asCode(fixer)} may mend it.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Our suggestions for an earlier head are nobody's to resolve, and would stop the merge. */
export function closeOffers(ctx: RuleContext): Effect[][] {
  const { threads, head, rules } = ctx.snapshot;
  if (!rules.resolveThreads && !willMerge(ctx)) return [];
  const old = ownCommentsOf(ctx, 'offer').filter(({ marker }) => marker.head !== head.sha);
  return threads
    .filter(
      ({ resolved, comments }) =>
        !resolved && comments.every((one) => old.some(({ comment }) => comment === one)),
    )
    .map(({ id }) => [
      effect(ctx, 'resolve its own suggestion', { kind: 'resolve', thread: id }, id),
    ]);
}
