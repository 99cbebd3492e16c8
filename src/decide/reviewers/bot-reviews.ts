import type { ReviewBody } from '../../model/review-body.js';
import type { Review } from '../../model/snapshot.js';
import type { RuleContext } from '../core/context.js';
import { isBot, type RequestedBot } from '../../posts/bots/review-bot.js';

type Read<K> = Review & { readonly said: Extract<ReviewBody, { kind: K }> };
export type RealReview = Read<'review'>;
export type NonReview = Read<'error' | 'quota' | 'refusal'>;

/** A bot also posts its errors as reviews, so they are told apart from the real ones. */
export function botReviews(
  ctx: RuleContext,
  bot: RequestedBot,
): { real: RealReview[]; failures: NonReview[] } {
  const all = ctx.snapshot.reviews
    .filter(({ author }) => isBot(bot, author))
    .map((review) => ({ ...review, said: bot.readReview(review.body) }));
  return {
    real: all.filter((review): review is RealReview => review.said.kind === 'review'),
    failures: all.filter((review): review is NonReview => review.said.kind !== 'review'),
  };
}

export function hasFindings({ commentCount, said }: RealReview): boolean {
  return commentCount > 0 || said.findings.length > 0 || said.incomplete;
}

export function isClean(review: RealReview): boolean {
  const counts = review.state === 'commented' || review.state === 'approved';
  return counts && !hasFindings(review) && review.said.wording === 'clean';
}
