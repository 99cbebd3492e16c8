import type { Verdict } from '../../model/gate.js';
import { MINUTE } from '../../model/time.js';
import { type CommentedBot, isBot } from '../../posts/bots/review-bot.js';
import { triggerComment, triggeredHead } from '../../posts/marker.js';
import { count, oneLine, sentence } from '../../text/words.js';
import { blockerOf, isHeadLeaving } from '../core/boundary.js';
import { lastTriggeredAt, type Rule, type RuleContext } from '../core/context.js';
import { viewerOf } from '../core/own-comments.js';
import {
  actionable,
  ask,
  type Ask,
  effect,
  ifAccepted,
  passed,
  unknown,
  waitingLike,
  waitThenAsk,
} from '../core/verdicts.js';
import { isOfHead, isReview, type Said, statementsOf } from './statements.js';

/** Time for a bot that reviews every push to show that it has started. */
const STARTING_TIME = 5 * MINUTE;

/** The gate of a bot that reviews unasked, or when a person comments. */
export const commentedReview = (bot: CommentedBot): Rule => ({
  name: bot.name,
  evaluate(ctx) {
    const setting = ctx.settings['review-bots'];
    const all = statementsOf(ctx.snapshot, bot);
    const required = setting.includes(bot.id);
    const hasSpoken = all.length > 0 || (ctx.settings.merge !== 'never' && hasShownUp(ctx, bot));
    if (!required && !(setting.includes('auto') && hasSpoken)) return [];
    const current = lastWordOf(all.filter((said) => isOfHead(ctx, said)));
    return [current ? evaluateStatement(ctx, bot, current) : evaluateSilence(ctx, bot, all.at(-1))];
  },
});

/** A bot that skipped the head, or whose review was waived, has not reviewed it. */
export function hasReviewedHead(ctx: RuleContext, bot: CommentedBot): boolean {
  const said = lastWordOf(statementsOf(ctx.snapshot, bot).filter((one) => isOfHead(ctx, one)));
  return said !== undefined && isReview(said);
}

/** A walkthrough tells nothing of the review, except that one is to be expected. */
function hasShownUp({ snapshot }: RuleContext, bot: CommentedBot): boolean {
  return !bot.sharesLogin && snapshot.comments.some(({ author }) => isBot(bot, author));
}

/** Of all that a bot said of one head, what counts. */
function lastWordOf(onHead: readonly Said[]): Said | undefined {
  const posts = onHead.filter(({ where }) => where !== 'check');
  const check = onHead.find(({ where }) => where === 'check');
  if (check?.state === 'reviewing') return check;
  // A check is green also when the bot could not start, so a post that says so outweighs it.
  const review = posts.findLast(isReview);
  const last = posts.at(-1);
  if (!review) {
    return last && (last.state !== 'reviewing' || !check || check.at < last.at) ? last : check;
  }
  const later = posts.filter(({ at }) => at > review.at).at(-1);
  const doubtful = posts.find(
    ({ state, at, incomplete }) => incomplete || (state === 'unknown' && at >= review.at),
  );
  if (later?.state === 'reviewing' && !(check && check.at >= later.at)) return later;
  return (
    doubtful ??
    (check?.state === 'findings' && review.state === 'clean' && check.at > review.at
      ? check
      : review)
  );
}

function evaluateStatement(ctx: RuleContext, bot: CommentedBot, said: Said): Verdict {
  const { name } = bot;
  const link = said.url;
  const cause = said.cause ? `: “${sentence(oneLine(said.cause))}”` : '.';
  const doubt = (reason: string) =>
    ask(ctx, {
      topic: `${bot.id}:doubt`,
      reason,
      link,
      ask: 'Can you read it, and accept it if all is well?',
      answers: ['accept'],
      shows: [{ what: [said.id, said.state], since: said.createdAt }],
    });
  if (said.incomplete) {
    return doubt(`${name} announces findings that cannot be read from its post.`);
  }
  switch (said.state) {
    case 'reviewing':
      return awaitReview(ctx, bot, {
        since: Math.max(said.at, ctx.headSince),
        reason: `${name} is reviewing.`,
      });
    case 'clean':
      return passed('Its review is clean.', { link });
    case 'skipped':
      return passed(`${name} skipped this PR${cause}`, { link });
    case 'ended':
      return passed(`${name}'s service has ended${cause}`, { link });
    case 'unknown':
      return doubt(`What ${name} posted is in a format that is not recognised.`);
    case 'findings': {
      const its = ctx.findings.filter(({ author }) => isBot(bot, author));
      const open = ctx.earlier.filter(
        ({ finding, verdict }) => finding && its.includes(finding) && verdict !== 'passed',
      );
      if (open[0]) return waitingLike(open[0], `${count(open.length, 'finding')} left.`, { link });
      // A summary or a check may speak of earlier findings. A review has to bring its own.
      const counts = (commit: string | null | undefined) =>
        said.where !== 'review' || (!!commit && ctx.snapshot.head.sha.startsWith(commit));
      return said.points?.length ||
        its.some(({ round }) => counts(round)) ||
        ctx.snapshot.threads.some(
          ({ comments: [first] }) =>
            isBot(bot, first.author) && (first.review === said.id || counts(first.commit)),
        )
        ? passed('None of its findings is open.', { link })
        : doubt(`${name}'s review has no threads, and does not say that all is well.`);
    }
    case 'quota':
    case 'failed': {
      const what =
        said.state === 'quota' ? 'has reached its limit, and did not review' : 'failed to review';
      // A new request may fare better.
      const askedAt = triggeredAt(ctx, bot) ?? 0;
      if (askedAt > said.at) {
        return awaitReview(ctx, bot, { since: askedAt, reason: `${name} was asked again.` });
      }
      return ask(ctx, { ...noReview(bot, `${name} ${what}${cause}`), link });
    }
  }
}

/** The bot has said nothing of this head. `last` is what it last said of an earlier one. */
function evaluateSilence(ctx: RuleContext, bot: CommentedBot, last: Said | undefined): Verdict {
  const { settings, snapshot } = ctx;
  const { name } = bot;
  const link = last?.url;
  if (last?.state === 'ended') return evaluateStatement(ctx, bot, last);
  const askedAt = triggeredAt(ctx, bot);
  const since = Math.max(lastTriggeredAt(ctx), askedAt ?? 0);
  const merging = settings.merge !== 'never';
  // A bot that skipped a PR need not say so again, though it may take up a later head.
  if (last?.state === 'skipped' && (!merging || snapshot.now >= deadline(ctx, since))) {
    return evaluateStatement(ctx, bot, last);
  }
  if (!merging && statementsOf(snapshot, bot).some(isReview)) {
    return passed('It reviewed an earlier head.', { link });
  }

  const limited = last?.state === 'quota' ? ' It last said that it had reached its limit.' : '';
  const wait = awaitReview(ctx, bot, {
    since,
    reason: `${name} has not reviewed this head.${limited}`,
  });
  if (askedAt !== undefined || wait.verdict === 'passed' || last?.state === 'skipped') return wait;
  if (snapshot.pr.draft || blockerOf(ctx, 'branch') || isHeadLeaving(ctx)) return wait;
  const dueAt = since + (bot.reviewsPushes ? STARTING_TIME : 0);
  const viewer = viewerOf(ctx);
  if (!viewer) return unknown(wait.reason);
  // Most of these bots ignore another bot's comment.
  if (viewer.bot) return wait;
  if (snapshot.now < dueAt) return { ...wait, until: Math.min(dueAt, wait.until ?? dueAt) };
  const write = { kind: 'comment', body: triggerComment(bot.trigger, snapshot.head.sha) } as const;
  return actionable(`${name} has not reviewed this head.`, [
    effect(ctx, `ask ${name} for a review`, write, [bot.id, snapshot.head.sha]),
  ]);
}

/** When this head was last offered to the bot, by us or by a person. */
function triggeredAt(
  { snapshot, headSince }: RuleContext,
  { trigger }: CommentedBot,
): number | undefined {
  return snapshot.comments.findLast(({ author, body, at }) => {
    const head = triggeredHead(body);
    const asks = !author.bot && body.trim().toLowerCase().startsWith(trigger);
    return asks && (head ? head === snapshot.head.sha : at >= headSince);
  })?.at;
}

function deadline({ settings }: RuleContext, since: number): number {
  return since + settings['review-timeout-minutes'] * MINUTE;
}

function awaitReview(
  ctx: RuleContext,
  bot: CommentedBot,
  { since, reason }: { since: number; reason: string },
): Verdict {
  const minutes = count(ctx.settings['review-timeout-minutes'], 'minute');
  const question = noReview(
    bot,
    `${bot.name} has not finished a review of this head in ${minutes}.`,
  );
  return (
    ifAccepted(ctx, question) ??
    waitThenAsk(ctx, { whoseMove: bot.name, reason, until: deadline(ctx, since) }, question)
  );
}

function noReview({ id, trigger }: CommentedBot, reason: string): Ask {
  const ask = `Can you comment “${trigger}”, or can the PR do without its review?`;
  return { topic: `${id}:silent`, reason, ask, answers: ['accept'] };
}
