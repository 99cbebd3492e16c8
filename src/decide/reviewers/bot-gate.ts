import type { Verdict } from '../../model/gate.js';
import { isBot, isRequested, policyOf, type ReviewBot } from '../../posts/bots/review-bot.js';
import { keyOf } from '../../posts/post-key.js';
import { count, oneLine, sentence, short } from '../../text/words.js';
import { changeSince } from '../core/change-since.js';
import type { Rule, RuleContext } from '../core/context.js';
import { allPass, ask, passed, unknown, waiting, waitingLike } from '../core/verdicts.js';
import { endingsOf } from '../findings/conversation.js';
import { postsToRead } from '../reading/reading.js';
import {
  askedAt,
  awaitReview,
  inFlight,
  isOverdue,
  isPending,
  obtainReview,
  runOf,
} from './asking.js';
import {
  isFailure,
  isReview,
  lastWordOf,
  needsReading,
  type Said,
  statementsAsRead,
} from './statements.js';

export const botGate = (bot: ReviewBot): Rule => ({
  name: bot.name,
  evaluate(ctx) {
    const policy = policyOf(bot, ctx.settings);
    const applies = policy === 'required' || (policy === 'auto' && isInvolved(ctx, bot));
    return applies ? [evaluateBot(ctx, bot)] : [];
  },
});

function isInvolved(ctx: RuleContext, bot: ReviewBot): boolean {
  const { snapshot, settings } = ctx;
  if (statementsAsRead(ctx, bot).length > 0 || runOf(ctx, bot)) return true;
  if (isRequested(bot)) return askedAt(ctx, bot) > 0 || isPending(ctx, bot);
  // A walkthrough tells nothing of the review, except that one is to be expected.
  const hasShownUp = snapshot.comments.some(({ author }) => isBot(bot, author));
  return hasShownUp && !bot.sharesLogin && settings.merge !== 'never';
}

function evaluateBot(ctx: RuleContext, bot: ReviewBot): Verdict {
  const waits = inFlight(ctx, bot);
  const said = lastWordOf(ctx, bot);
  return (
    waits.find(({ verdict }) => verdict !== 'passed') ??
    // Waiving a further review does not waive the findings of the one that this head already has.
    (said && !isFailure(said) ? evaluateStatement(ctx, bot, said) : waits[0]) ??
    (said && !isRequested(bot) ? undefined : carriedOver(ctx, bot)) ??
    obtainReview(ctx, bot)
  );
}

/** The verdict on what the bot said of an earlier head, if that still holds. */
function carriedOver(ctx: RuleContext, bot: ReviewBot): Verdict | undefined {
  const all = statementsAsRead(ctx, bot);
  const [last, review] = [all.at(-1), all.findLast(isReview)];
  const merging = ctx.settings.merge !== 'never';
  // A bot that skipped a PR need not say so again, though it may take up a later head.
  if (last?.state === 'ended' || (last?.state === 'skipped' && (!merging || isOverdue(ctx, bot)))) {
    return evaluateStatement(ctx, bot, last);
  }
  if (merging || !review) return undefined;
  if (!isRequested(bot)) return passed('It reviewed an earlier head.', { link: last?.url });
  if (review.state !== 'clean' || !review.commit || objectionIn(review)) return undefined;
  const change = changeSince(ctx, review.commit);
  if (!change) return unknown(`${bot.name} reviewed an earlier head.`);
  const holds = `Its clean review of ${short(review.commit)} still holds.`;
  return change === 'large' ? undefined : passed(holds, { link: review.url });
}

function evaluateStatement(ctx: RuleContext, bot: ReviewBot, said: Said): Verdict {
  const { name } = bot;
  const { state, url: link } = said;
  if (state === 'reviewing') {
    return awaitReview(ctx, bot, Math.max(said.at, ctx.headSince), `${name} is reviewing.`);
  }
  if (state === 'skipped' || state === 'ended') {
    const what = state === 'skipped' ? `${name} skipped this PR` : `${name}'s service has ended`;
    return passed(said.cause ? `${what}: “${sentence(oneLine(said.cause))}”` : `${what}.`, {
      link,
    });
  }
  if (said.review?.unlisted.length && !allPass(ctx.earlier, 'Findings')) {
    return waiting('GitHub', 'Its comments have no threads yet.', { link });
  }
  const open = ctx.earlier.filter(
    ({ finding, verdict }) => finding && isBot(bot, finding.author) && verdict !== 'passed',
  );
  const doubt = doubtAbout(bot, said, open.length > 0 || areFindingsKnown(ctx, bot, said));
  const key = keyOf({ id: said.id, body: said.body ?? '' });
  // The rule that reads comes later, and keeps the PR from being ready until it has.
  if (doubt && needsReading(said) && postsToRead(ctx).some(({ id }) => id === key)) {
    return passed('Its post will be read once nothing else is awaited.', { link });
  }
  if (doubt) {
    return ask(ctx, {
      topic: `${bot.id}:doubt`,
      reason: doubt,
      link,
      ask: 'Can you read the review, and accept it if all is well?',
      answers: ['accept'],
      // The answer to a request is never edited, while another post may come to say something else.
      shows: [{ what: isRequested(bot) ? said.id : [said.id, state], since: said.createdAt }],
    });
  }
  if (open[0]) return waitingLike(open[0], `${count(open.length, 'finding')} left.`, { link });
  const isClean = state === 'clean' && !objectionIn(said);
  return passed(isClean ? 'Its review is clean.' : 'All its findings have ended.', { link });
}

/** Why a person has to read the review, if one has to. */
function doubtAbout(bot: ReviewBot, said: Said, hasFindings: boolean): string | undefined {
  const { name } = bot;
  // Another bot's objection is left to the gate of people's reviews.
  const objection = isRequested(bot) && !hasFindings && objectionIn(said);
  if (objection) return `${name}'s review ${objection}.`;
  if (said.doubt) return said.doubt;
  if (said.state === 'unknown' || said.unrecognised) {
    return `What ${name} posted is in a format that is not recognised.`;
  }
  const unread = `${name}'s review announces findings that cannot be read from it.`;
  if (said.incomplete) return unread;
  if (said.state === 'clean' || hasFindings) return undefined;
  return isRequested(bot)
    ? unread
    : `${name}'s review has no threads, and does not say that all is well.`;
}

function objectionIn({ review }: Said): string | undefined {
  if (review?.state === 'dismissed') return 'was dismissed';
  return review?.state === 'changes-requested' ? 'requests changes' : undefined;
}

/** Whether the findings that a statement speaks of are among those that were read. */
function areFindingsKnown(ctx: RuleContext, bot: ReviewBot, said: Said): boolean {
  if (said.raisesFindings) return true;
  const its = ctx.findings.filter(({ author }) => isBot(bot, author));
  if (bot.repeatsFindings) {
    return its.some((one) => endingsOf(ctx, one).some(({ comment }) => comment.at >= said.at));
  }
  // A summary or a check may speak of earlier findings. A review has to bring its own.
  const counts = (commit: string | null | undefined) =>
    said.where !== 'review' || (!!commit && ctx.snapshot.head.sha.startsWith(commit));
  return (
    its.some(({ round }) => counts(round)) ||
    ctx.snapshot.threads.some(
      ({ comments: [first] }) => isBot(bot, first.author) && counts(first.commit),
    )
  );
}

/** The bot's review of this head. One that skipped the head, or whose review was waived, has none. */
export function reviewOfHead(ctx: RuleContext, bot: ReviewBot): Said | undefined {
  const said = hasGate(ctx, bot) ? lastWordOf(ctx, bot) : undefined;
  return said && isReview(said) ? said : undefined;
}

function hasGate({ earlier }: RuleContext, bot: ReviewBot): boolean {
  return earlier.some(({ name }) => name === bot.name);
}

/** An automatic merge needs more than the gate of a requested bot: a finished, full review of this head. */
export function botEvidence(ctx: RuleContext, bot: ReviewBot): Verdict | undefined {
  if (!isRequested(bot) || !hasGate(ctx, bot)) return undefined;
  if (runOf(ctx, bot)) return waiting(bot.name, `The merge waits for ${bot.name}'s run.`);
  const review = reviewOfHead(ctx, bot);
  // Accepting a question makes the PR ready for a person to merge. It does not stand in for a review.
  if (!review) {
    return ask(ctx, {
      topic: 'merge-unreviewed',
      reason: `${bot.name} has not reviewed this head, so babysit-pr will not merge it.`,
      ask: 'Can you merge it by hand?',
      answers: ['pause'],
    });
  }
  // A review that says why it failed, and left threads all the same, did not run in full either.
  const caveat = review.caveat ?? review.cause;
  if (!caveat) return undefined;
  return ask(ctx, {
    topic: `${bot.id}:partial`,
    reason: `${bot.name}'s review did not run in full: “${sentence(oneLine(caveat))}”`,
    ask: 'Can you request it again, or should the PR be merged on that review?',
    answers: ['accept'],
    link: review.url,
    shows: [{ what: review.id, since: review.at }],
  });
}
