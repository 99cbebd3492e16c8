import type { Write } from '../../model/effect.js';
import type { ReviewTrouble, Verdict } from '../../model/gate.js';
import type { Run } from '../../model/snapshot.js';
import { HOUR, MINUTE } from '../../model/time.js';
import { isBot, isRequested, isTrigger, type ReviewBot } from '../../posts/bots/review-bot.js';
import { triggerComment, triggeredHead } from '../../posts/marker.js';
import { count, oneLine, sentence } from '../../text/words.js';
import { blockerOf, isHeadLeaving } from '../core/boundary.js';
import { lastCommandAt } from '../core/commands.js';
import { lastTriggeredAt, type RuleContext } from '../core/context.js';
import { viewerOf } from '../core/own-comments.js';
import {
  actionable,
  type Ask,
  ask,
  effect,
  ifAccepted,
  unknown,
  waiting,
  waitThenAsk,
} from '../core/verdicts.js';
import { roundsQuestion } from './rounds.js';
import { isFailure, isOfHead, isReview, lastWordOf, statementsOf } from './statements.js';

const QUOTA_PAUSE = 6 * HOUR;
/** Time for a bot that reviews every push to show that it has started. */
const STARTING_TIME = 5 * MINUTE;

/** When the bot was asked, by us or by a person. A comment counts only for the head that it was about. */
function askingTimes({ snapshot, headSince }: RuleContext, bot: ReviewBot): number[] {
  const askings = isRequested(bot)
    ? snapshot.events.filter((one) => one.kind === 'review-requested' && isBot(bot, one.reviewer))
    : snapshot.comments.filter((comment) => {
        if (!isTrigger(bot, comment)) return false;
        const head = triggeredHead(comment.body);
        return head ? head === snapshot.head.sha : comment.at >= headSince;
      });
  return askings.map(({ at }) => at);
}

/** Zero if it never was. */
export function askedAt(ctx: RuleContext, bot: ReviewBot): number {
  return askingTimes(ctx, bot).at(-1) ?? 0;
}

function answeredAt({ snapshot }: RuleContext, bot: ReviewBot): number {
  return statementsOf(snapshot, bot).at(-1)?.at ?? 0;
}

export function isPending({ snapshot }: RuleContext, bot: ReviewBot): boolean {
  return snapshot.requestedReviewers.some((one) => isBot(bot, one));
}

export function runOf({ snapshot }: RuleContext, bot: ReviewBot): Run | undefined {
  return snapshot.runs.find((run) => run.state === 'running' && bot.ownsRun?.(run));
}

function deadline({ settings }: RuleContext, since: number): number {
  return since + settings['review-timeout-minutes'] * MINUTE;
}

function expectedSince(ctx: RuleContext, bot: ReviewBot): number {
  return Math.max(lastTriggeredAt(ctx), askedAt(ctx, bot));
}

export function isOverdue(ctx: RuleContext, bot: ReviewBot): boolean {
  return ctx.snapshot.now >= deadline(ctx, expectedSince(ctx, bot));
}

function question({ id, trigger }: ReviewBot, trouble: ReviewTrouble, reason: string): Ask {
  const [again, answers] =
    typeof trigger === 'string'
      ? ([`Can you comment “${trigger}”`, ['accept']] as const)
      : (['Should it be requested again', ['retry', 'accept']] as const);
  const ask = `${again}, or can the PR do without its review?`;
  return { topic: `${id}:${trouble}`, reason, ask, answers };
}

export function awaitReview(
  ctx: RuleContext,
  bot: ReviewBot,
  since: number,
  reason: string,
): Verdict {
  const minutes = count(ctx.settings['review-timeout-minutes'], 'minute');
  const wait = { whoseMove: bot.name, reason, until: deadline(ctx, since) };
  if (isRequested(bot)) {
    const late = `${bot.name} has not reviewed ${minutes} after the request.`;
    return waitThenAsk(ctx, wait, { ...question(bot, 'silent', late), since });
  }
  const late = `${bot.name} has not finished a review of this head in ${minutes}.`;
  const overdue = question(bot, 'silent', late);
  return ifAccepted(ctx, overdue) ?? waitThenAsk(ctx, wait, overdue);
}

/** The waits for what GitHub itself shows to be under way: the bot's run, and an open request. */
export function inFlight(ctx: RuleContext, bot: ReviewBot): Verdict[] {
  return [awaitRun(ctx, bot) ?? [], awaitRequest(ctx, bot) ?? []].flat();
}

function awaitRun(ctx: RuleContext, bot: ReviewBot): Verdict | undefined {
  const run = runOf(ctx, bot);
  if (!run) return undefined;
  const until = run.attemptStartedAt + ctx.settings['ci-timeout-minutes'] * MINUTE;
  const wait = { whoseMove: bot.name, reason: `${bot.name} is reviewing.`, until };
  return waitThenAsk(ctx, wait, {
    ...question(bot, 'run', `${bot.name}'s review run does not end.`),
    link: run.url,
    answers: ['accept'],
    shows: [{ what: run.id, since: until }],
  });
}

/** A request stays open until a review arrives, even if the bot's workflow run has finished. */
function awaitRequest(ctx: RuleContext, bot: ReviewBot): Verdict | undefined {
  if (!isRequested(bot)) return undefined;
  const { snapshot, headSince, retriedAt } = ctx;
  const at = askedAt(ctx, bot);
  if (!isPending(ctx, bot) && (at <= answeredAt(ctx, bot) || at < headSince)) return undefined;
  const since = at || headSince;
  const until = deadline(ctx, since);
  // A request that has timed out is given up after a `retry`, or when there is a newer head.
  if (retriedAt > until || (snapshot.now >= until && since < headSince)) return undefined;
  return awaitReview(ctx, bot, since, `Waiting for ${bot.name}'s review.`);
}

/** The head has no review, and none is under way. The bot is asked if it can be, and otherwise a person is. */
export function obtainReview(ctx: RuleContext, bot: ReviewBot): Verdict {
  return typeof bot.trigger === 'string'
    ? comment(ctx, bot, bot.trigger)
    : (whyNotRequest(ctx, bot) ?? request(ctx, bot, bot.trigger));
}

function comment(ctx: RuleContext, bot: ReviewBot, trigger: string): Verdict {
  const { name } = bot;
  const { now, head, pr } = ctx.snapshot;
  const asked = askedAt(ctx, bot);
  const failure = lastWordOf(ctx, bot);
  if (failure) {
    if (asked > failure.at) return awaitReview(ctx, bot, asked, `${name} was asked again.`);
    const what =
      failure.state === 'quota' ? 'has reached its limit, and did not review' : 'failed to review';
    const cause = failure.cause ? `: “${sentence(oneLine(failure.cause))}”` : '.';
    return ask(ctx, { ...question(bot, 'silent', `${name} ${what}${cause}`), link: failure.url });
  }

  const last = statementsOf(ctx.snapshot, bot).at(-1)?.state;
  const since = expectedSince(ctx, bot);
  const reason = `${name} has not reviewed this head.`;
  const limited = last === 'quota' ? ' It last said that it had reached its limit.' : '';
  const wait = awaitReview(ctx, bot, since, reason + limited);
  if (asked > 0 || wait.verdict === 'passed' || last === 'skipped') return wait;
  if (pr.draft || blockerOf(ctx, 'branch') || isHeadLeaving(ctx)) return wait;
  const viewer = viewerOf(ctx);
  if (!viewer) return unknown(wait.reason);
  // Most of these bots ignore another bot's comment.
  if (viewer.bot) return wait;
  const dueAt = since + (bot.reviewsPushes ? STARTING_TIME : 0);
  if (now < dueAt) return { ...wait, until: Math.min(dueAt, wait.until ?? dueAt) };
  const write = { kind: 'comment', body: triggerComment(trigger, head.sha) } as const;
  return actionable(reason, [effect(ctx, `ask ${name} for a review`, write, [bot.id, head.sha])]);
}

function whyNotRequest(ctx: RuleContext, bot: ReviewBot): Verdict | undefined {
  const all = statementsOf(ctx.snapshot, bot);
  const review = all.findLast(isReview);
  const rounds = review && roundsQuestion(ctx, review.author);
  if (rounds) return ask(ctx, rounds);

  // Only `retry` takes back a writer's decision to do without a review of this head.
  const waiver = (['silent', 'error', 'quota', 'refusal'] as const)
    .map((topic) =>
      ifAccepted(ctx, question(bot, topic, `${bot.name} has not reviewed this head.`)),
    )
    .find(Boolean);
  const isRetried = lastCommandAt(ctx.commands, 'retry') > lastCommandAt(ctx.commands, 'accept');
  if (waiver && !isRetried) return waiver;

  const failures = all.filter(
    (said) => isFailure(said) && isOfHead(ctx, said) && said.at >= ctx.retriedAt,
  );
  const last = failures.at(-1);
  // A first error may be chance.
  if (!last || (last.state === 'failed' && failures.length === 1)) return undefined;
  const reason = sentence(oneLine(last.cause ?? ''));
  if (last.state === 'quota') return quotaPause(ctx, bot, reason, last.at);
  const trouble = last.state === 'refused' ? 'refusal' : 'error';
  return ask(ctx, { ...question(bot, trouble, reason), link: last.url });
}

function quotaPause(ctx: RuleContext, bot: ReviewBot, reason: string, at: number) {
  const until = at + QUOTA_PAUSE;
  const paused = { ...question(bot, 'quota', reason), until };
  return ctx.snapshot.now < until ? ask(ctx, paused) : undefined;
}

function request(ctx: RuleContext, bot: ReviewBot, write: Write): Verdict {
  const { head, pr } = ctx.snapshot;
  if (pr.draft || blockerOf(ctx, 'branch')) {
    return waiting('author', 'Its review is not requested yet.');
  }
  const refusals = ctx.record.writes.filter(
    (entry) => entry.kind === write.kind && entry.head === head.sha && entry.cause === 'quota',
  );
  const refusal = refusals.findLast(({ at }) => at >= ctx.retriedAt);
  const givenUp = askingTimes(ctx, bot).filter((at) => at < ctx.retriedAt);
  const identity = [head.sha, answeredAt(ctx, bot), refusals.length, givenUp.length];
  return (
    (refusal && quotaPause(ctx, bot, refusal.detail, refusal.at)) ??
    actionable(`${bot.name} has not reviewed this head.`, [
      effect(ctx, `request ${bot.name}'s review`, write, identity),
    ])
  );
}
