import type { ReviewTrouble, Verdict } from '../../model/gate.js';
import { HOUR, MINUTE } from '../../model/time.js';
import { isBot, type RequestedBot } from '../../posts/bots/review-bot.js';
import { count, oneLine, sentence, short } from '../../text/words.js';
import { blockerOf } from '../core/boundary.js';
import { changeSince } from '../core/change-since.js';
import { lastCommandAt } from '../core/commands.js';
import type { Rule, RuleContext } from '../core/context.js';
import {
  actionable,
  allPass,
  ask,
  type Ask,
  effect,
  ifAccepted,
  passed,
  unknown,
  waiting,
  waitThenAsk,
} from '../core/verdicts.js';
import { endingsOf } from '../findings/conversation.js';
import {
  botReviews,
  hasFindings,
  isClean,
  type NonReview,
  type RealReview,
} from './bot-reviews.js';
import { roundsQuestion } from './rounds.js';

const QUOTA_PAUSE = 6 * HOUR;

/** The gate of a bot that is requested as a reviewer. */
export const requestedReview = (bot: RequestedBot): Rule => ({
  name: bot.name,
  evaluate(ctx) {
    const { real, failures } = botReviews(ctx, bot);
    const asked =
      requestTimes(ctx, bot).length > 0 || isPending(ctx, bot) || awaitRun(ctx, bot) !== undefined;
    const involved = asked || real.length + failures.length > 0;
    const setting = bot.policy(ctx.settings);
    if (setting === 'off' || (setting === 'auto' && !involved)) return [];
    return [evaluateBot(ctx, bot, real, failures)];
  },
});

function evaluateBot(
  ctx: RuleContext,
  bot: RequestedBot,
  real: RealReview[],
  failures: NonReview[],
): Verdict {
  const head = ctx.snapshot.head.sha;
  const answeredAt = Math.max(0, ...[...real, ...failures].map(({ at }) => at));
  const inFlight = [awaitRun(ctx, bot), awaitReview(ctx, bot, answeredAt)].filter(
    (one) => one !== undefined,
  );
  const last = real.at(-1);
  const open = inFlight.find(({ verdict }) => verdict !== 'passed');
  if (open) return open;
  // Waiving a further review does not waive the findings of the one that this head already has.
  if (last?.commit === head) return evaluateReview(ctx, bot, last);
  if (inFlight[0]) return inFlight[0];
  if (last?.commit && isClean(last) && ctx.settings.merge === 'never') {
    const change = changeSince(ctx, last.commit);
    if (!change) return unknown(`${bot.name} reviewed an earlier head.`);
    if (change !== 'large') {
      return passed(`Its clean review of ${short(last.commit)} still holds.`, { link: last.url });
    }
  }
  const rounds = last && roundsQuestion(ctx, last.author);
  if (rounds) return ask(ctx, rounds);
  const onHead = failures.filter(({ commit, at }) => commit === head && at >= ctx.retriedAt);
  return waiver(ctx, bot) ?? evaluateFailures(ctx, bot, onHead) ?? request(ctx, bot, answeredAt);
}

/** A writer's decision to do without a review of this head. Only `retry` takes it back. */
function waiver(ctx: RuleContext, bot: RequestedBot): Verdict | undefined {
  if (lastCommandAt(ctx.commands, 'retry') > lastCommandAt(ctx.commands, 'accept')) {
    return undefined;
  }
  return (['silent', 'error', 'quota', 'refusal'] as const)
    .map((topic) =>
      ifAccepted(ctx, question(bot, topic, `${bot.name} has not reviewed this head.`)),
    )
    .find(Boolean);
}

function isPending({ snapshot }: RuleContext, bot: RequestedBot): boolean {
  return snapshot.requestedReviewers.some((one) => isBot(bot, one));
}

function requestTimes({ snapshot }: RuleContext, bot: RequestedBot): number[] {
  return snapshot.events
    .filter((event) => event.kind === 'review-requested' && isBot(bot, event.reviewer))
    .map(({ at }) => at);
}

function question(
  bot: RequestedBot,
  topic: ReviewTrouble,
  reason: string,
  more: Partial<Ask> = {},
): Ask {
  const request = 'Should it be requested again, or can the PR do without its review?';
  return {
    topic: `${bot.id}:${topic}`,
    reason,
    ask: request,
    answers: ['retry', 'accept'],
    ...more,
  };
}

function awaitRun(ctx: RuleContext, bot: RequestedBot): Verdict | undefined {
  const run = ctx.snapshot.runs.find((one) => bot.ownsRun(one) && one.state === 'running');
  if (!run) return undefined;
  const until = run.attemptStartedAt + ctx.settings['ci-timeout-minutes'] * MINUTE;
  return waitThenAsk(
    ctx,
    { whoseMove: bot.name, reason: `${bot.name} is reviewing.`, until },
    question(bot, 'run', `${bot.name}'s review run does not end.`, {
      link: run.url,
      answers: ['accept'],
      shows: [{ what: run.id, since: until }],
    }),
  );
}

/** A request stays open until a review arrives, even if the bot's workflow run has finished. */
function awaitReview(ctx: RuleContext, bot: RequestedBot, answeredAt: number): Verdict | undefined {
  const lastRequestAt = requestTimes(ctx, bot).at(-1) ?? 0;
  const unanswered = lastRequestAt > answeredAt && lastRequestAt >= ctx.headSince;
  if (!isPending(ctx, bot) && !unanswered) return undefined;
  const since = lastRequestAt || ctx.headSince;
  const minutes = ctx.settings['review-timeout-minutes'];
  const until = since + minutes * MINUTE;
  // A request that has timed out is given up after a `retry`, or when there is a newer head.
  if (ctx.retriedAt > until || (ctx.snapshot.now >= until && since < ctx.headSince)) {
    return undefined;
  }
  return waitThenAsk(
    ctx,
    { whoseMove: bot.name, reason: `Waiting for ${bot.name}'s review.`, until },
    question(
      bot,
      'silent',
      `${bot.name} has not reviewed ${count(minutes, 'minute')} after the request.`,
      {
        since,
      },
    ),
  );
}

function evaluateReview(ctx: RuleContext, bot: RequestedBot, review: RealReview): Verdict {
  const { said, url: link } = review;
  if (review.unlisted.length > 0 && !allPass(ctx.earlier, 'Findings')) {
    return waiting('GitHub', 'Its comments have no threads yet.', { link });
  }

  const its = ctx.findings.filter(({ author }) => isBot(bot, author));
  const open = ctx.earlier.filter(
    ({ finding, verdict }) => finding && its.includes(finding) && verdict !== 'passed',
  );
  // A review repeats the findings that were open when it was written, without new comments.
  const repeats =
    open.length > 0 ||
    its.some((one) => endingsOf(ctx, one).some(({ comment }) => comment.at >= review.at));
  const unexplained = !hasFindings(review) && !repeats;
  const doubt = [
    unexplained &&
      (review.state === 'dismissed' || review.state === 'changes-requested') &&
      `${bot.name}'s review ${review.state === 'dismissed' ? 'was dismissed' : 'requests changes'}.`,
    said.wording === 'closer-look' &&
      sentence(`${bot.name} says that this needs a closer look: ${oneLine(said.headline)}`),
    said.wording === 'unknown' && `${bot.name}'s review is in a format that is not recognised.`,
    (said.incomplete || (said.wording === 'findings' && unexplained)) &&
      `${bot.name}'s review announces findings that cannot be read from it.`,
  ].find(Boolean);
  if (doubt) {
    return ask(
      ctx,
      question(bot, 'doubt', doubt, {
        link,
        ask: 'Can you read the review, and accept it if all is well?',
        answers: ['accept'],
        shows: [{ what: review.id, since: review.at }],
      }),
    );
  }
  if (open.length > 0) {
    return waiting('author', `${count(open.length, 'finding')} left.`, { link });
  }
  return passed(isClean(review) ? 'Its review is clean.' : 'All its findings have ended.', {
    link,
  });
}

function evaluateFailures(
  ctx: RuleContext,
  bot: RequestedBot,
  failures: readonly NonReview[],
): Verdict | undefined {
  const last = failures.at(-1);
  if (!last) return undefined;
  const { kind, cause } = last.said;
  const reason = sentence(oneLine(cause));
  if (kind === 'quota') return quotaQuestion(ctx, bot, reason, last.at);
  const firstError = kind === 'error' && failures.length === 1;
  return firstError ? undefined : ask(ctx, question(bot, kind, reason, { link: last.url }));
}

function quotaQuestion(
  ctx: RuleContext,
  bot: RequestedBot,
  reason: string,
  at: number,
): Verdict | undefined {
  const until = at + QUOTA_PAUSE;
  return ctx.snapshot.now < until ? ask(ctx, question(bot, 'quota', reason, { until })) : undefined;
}

function request(ctx: RuleContext, bot: RequestedBot, answeredAt: number): Verdict {
  const { head, pr } = ctx.snapshot;
  if (pr.draft || blockerOf(ctx, 'branch')) {
    return waiting('author', 'Its review is not requested yet.');
  }
  const quotaRefusals = ctx.record.writes.filter(
    (entry) =>
      entry.kind === bot.request.kind && entry.head === head.sha && entry.cause === 'quota',
  );
  const refusal = quotaRefusals.findLast(({ at }) => at >= ctx.retriedAt);
  const paused = refusal && quotaQuestion(ctx, bot, refusal.detail, refusal.at);
  const identity = [
    head.sha,
    answeredAt,
    quotaRefusals.length,
    requestTimes(ctx, bot).filter((at) => at < ctx.retriedAt).length,
  ];
  const write = effect(ctx, `request ${bot.name}'s review`, bot.request, identity);
  return paused ?? actionable(`${bot.name} has not reviewed this head.`, [write]);
}

/** An automatic merge needs more than the bot's gate: a finished, full review of this head. */
export function botEvidence(ctx: RuleContext, bot: RequestedBot): Verdict | undefined {
  const { runs, head } = ctx.snapshot;
  if (!ctx.earlier.some(({ name }) => name === bot.name)) return undefined;
  if (runs.some((run) => bot.ownsRun(run) && run.state === 'running')) {
    return waiting(bot.name, `The merge waits for ${bot.name}'s run.`);
  }
  const review = botReviews(ctx, bot).real.at(-1);
  // Accepting a question makes the PR ready for a person to merge. It does not stand in for a review.
  if (review?.commit !== head.sha) {
    return ask(ctx, {
      topic: 'merge-unreviewed',
      reason: `${bot.name} has not reviewed this head, so babysit-pr will not merge it.`,
      ask: 'Can you merge it by hand?',
      answers: ['pause'],
    });
  }
  if (!review.said.caveat) return undefined;
  return ask(ctx, {
    topic: `${bot.id}:partial`,
    reason: `${bot.name}'s review did not run in full: “${sentence(oneLine(review.said.caveat))}”`,
    ask: 'Can you request it again, or should the PR be merged on that review?',
    answers: ['accept'],
    link: review.url,
    shows: [{ what: review.id, since: review.at }],
  });
}
