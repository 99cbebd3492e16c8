import { nameOf } from '../../model/actor.js';
import type { Verdict } from '../../model/gate.js';
import { listOf } from '../../text/words.js';
import { changeSince } from '../core/change-since.js';
import type { RuleContext } from '../core/context.js';
import { waiting } from '../core/verdicts.js';
import { type ReviewRequest, reviewRequestsOf } from '../reviewers/review-requests.js';
import { goAheadSoFar } from './go-ahead.js';
import { approvalsOf, isLookMadeUpFor } from './unseen-code.js';

/** A request for a review stops the merge, until someone approves or a writer goes ahead without it. */
export function reviewersHaveAnswered(ctx: RuleContext): Verdict | undefined {
  const { reviews } = ctx.snapshot;
  const goAhead = goAheadSoFar(ctx);
  const isWaived = ({ at }: ReviewRequest) =>
    goAhead !== undefined && goAhead.at >= at && changeSince(ctx, goAhead.head) === 'none';
  const asked = reviewRequestsOf(ctx).filter((request) => !isWaived(request));

  const again = asked.filter(({ name }) => {
    const approval = reviews.findLast(
      ({ author, state }) => nameOf(author) === name && ['approved', 'dismissed'].includes(state),
    );
    return approval && !isLookMadeUpFor(ctx, approval);
  });
  const awaited =
    again.length > 0 || approvalsOf(ctx).length > 0 ? again : asked.filter(({ bot }) => !bot);
  if (awaited.length === 0) return undefined;
  const names = listOf(awaited.map(({ name }) => name ?? 'a team'));
  const what = again.length > 0 ? 'look again' : 'review';
  return waiting(
    'reviewers',
    `The merge waits for ${names}, asked to ${what}, or for /babysit merge.`,
  );
}
