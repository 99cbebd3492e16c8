import type { Review, Snapshot } from '../../model/snapshot.js';
import { REVIEW_BOTS } from '../../posts/bots/bots.js';
import { isBot, isRequested } from '../../posts/bots/review-bot.js';

/** Each reviewer's last approval, objection or dismissal. People without write access do not count. */
export function latestDecisions({ reviews }: Snapshot): Review[] {
  const decisions = reviews.filter(
    ({ state, byWriter, author }) =>
      state !== 'commented' &&
      (byWriter || author.bot) &&
      !REVIEW_BOTS.some((bot) => isRequested(bot) && isBot(bot, author)),
  );
  return [...new Map(decisions.map((review) => [review.author.login, review])).values()];
}
