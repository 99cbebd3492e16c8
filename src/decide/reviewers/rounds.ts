import { type Actor, isCopilotReviewer, isSameActor, nameOf } from '../../model/actor.js';
import { reviewBotOf } from '../../posts/bots/bots.js';
import { isRequested, policyOf } from '../../posts/bots/review-bot.js';
import { cachedByText } from '../../text/cached.js';
import type { RuleContext } from '../core/context.js';
import { oncePerObject } from '../core/once.js';
import { ownCommentsOf } from '../core/own-comments.js';
import { type Ask, ifAccepted } from '../core/verdicts.js';
import { isReview, roundOf, type Said, statementsOf } from './statements.js';

/** One review by a bot. Some post each comment as a review of its own, so theirs are counted by head. */
interface Round {
  readonly id: string;
  readonly at: number;
  readonly url: string | null;
  readonly hasFindings: boolean;
}

/** Every finding of a bot asks for its rounds, so they are counted once for each rule. */
const roundsIn = oncePerObject((ctx: RuleContext) =>
  cachedByText((login) => countRounds(ctx, { login, bot: true, id: null })),
);

function roundsOf(ctx: RuleContext, { login }: Actor): readonly Round[] {
  return roundsIn(ctx)(login);
}

function asRound(said: Said, id: string): Round {
  const { state, doubt, raisesFindings, incomplete, unrecognised, at, url } = said;
  const hasFindings =
    raisesFindings || !!incomplete || (state === 'findings' && !doubt && !unrecognised);
  return { id, at, url, hasFindings };
}

function countRounds(ctx: RuleContext, author: Actor): Round[] {
  const bot = reviewBotOf(author);
  const reviews = bot
    ? statementsOf(ctx.snapshot, bot).filter((said) => isReview(said) && said.where !== 'check')
    : [];
  if (bot && isRequested(bot)) {
    const isOff = policyOf(bot, ctx.settings) === 'off';
    return isOff ? [] : reviews.map((said) => asRound(said, said.id));
  }
  const findings = ctx.findings.filter(
    (finding) => isSameActor(finding.author, author) && finding.thread && finding.round,
  );
  // An edit leaves no trace of the review before it, except in our answers.
  const overwritten = ownCommentsOf(ctx, 'ending').flatMap(({ marker: { round }, comment }) =>
    round?.by === author.login && !reviews.some((said) => roundOf(said) === round.id)
      ? { id: round.id, at: round.at, url: comment.url, hasFindings: true }
      : [],
  );
  const all = [
    ...reviews.map((said) => asRound(said, roundOf(said))),
    ...overwritten,
    ...findings.map(({ round = '', at, url }) => ({ id: round, at, url, hasFindings: true })),
  ].sort((a, b) => a.at - b.at);
  return [
    ...new Map(
      all.map((round) => [
        round.id.slice(0, 7) + (/^[0-9a-f]+$/.test(round.id) ? '' : round.id),
        round,
      ]),
    ).values(),
  ];
}

/** How many reviews the bot that has made the most has made. */
export function highestRound(ctx: RuleContext): number {
  const bots = new Map(
    ctx.snapshot.reviews
      .filter(({ author }) => author.bot)
      .map(({ author }) => [author.login, author]),
  );
  return Math.max(
    0,
    ...[...bots.values()].map(
      (author) => roundsOf(ctx, author).filter(({ at }) => at > ctx.resumedAt).length,
    ),
  );
}

/** The question that ends a bot's rounds, once they are spent. */
export function roundsQuestion(ctx: RuleContext, author: Actor): Ask | null {
  const rounds = author.bot ? roundsOf(ctx, author) : [];
  const last = rounds.at(-1);
  if (!last?.hasFindings) return null;
  const round = rounds.filter(({ at }) => at > ctx.resumedAt).length;
  const question: Ask = {
    topic: isCopilotReviewer(author) ? 'review-rounds' : `${author.login}:rounds`,
    reason: `${nameOf(author)}'s review number ${round || rounds.length} still had findings, so the rounds stop here.`,
    ask: 'Go on, or ship it as it is?',
    answers: ['resume', 'accept'],
    link: last.url,
    shows: [{ what: last.id, since: last.at }],
  };
  return round >= ctx.settings['max-review-rounds'] || ifAccepted(ctx, question) ? question : null;
}
