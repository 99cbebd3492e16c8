import { isSameActor, nameOf } from '../../model/actor.js';
import type { Verdict } from '../../model/gate.js';
import type { Review, Snapshot } from '../../model/snapshot.js';
import { MINUTE } from '../../model/time.js';
import { reviewBotOf } from '../../posts/bots/bots.js';
import { hasOurTrailer } from '../../posts/trailer.js';
import { count, listOf } from '../../text/words.js';
import { blockerOf } from '../core/boundary.js';
import type { Rule, RuleContext } from '../core/context.js';
import { latestDecisions } from '../core/decisions.js';
import { ownCommitsOf } from '../core/rights.js';
import {
  actionable,
  ask,
  type Ask,
  effect,
  passed,
  waiting,
  waitThenAsk,
} from '../core/verdicts.js';
import { endingsOf } from '../findings/conversation.js';
import { reviewRequestsOf } from './review-requests.js';

export const reviews: Rule = {
  name: 'Reviews',
  evaluate(ctx) {
    const { pr, rules } = ctx.snapshot;
    const decisions = latestDecisions(ctx.snapshot);
    const objections = decisions.filter(({ state }) => state === 'changes-requested');
    const verdicts = objections.map((review) =>
      review.author.bot ? evaluateBotObjection(ctx, review) : evaluateObjection(ctx, review),
    );
    if (verdicts.some(({ verdict }) => verdict !== 'passed')) return verdicts;

    const approvers = decisions.filter(({ state }) => state === 'approved');
    const missing = rules.approvals - approvers.length;
    // GitHub knows nothing of an `accept`, and goes on saying that changes are requested.
    const overruled = verdicts.length > 0 && pr.reviewDecision === 'changes-requested';
    // A null decision is no approval: GitHub gives it under some rules that do want one.
    if (pr.reviewDecision === null || overruled ? missing > 0 : pr.reviewDecision !== 'approved') {
      const wanted =
        missing > 0
          ? count(missing, approvers.length > 0 ? 'more approval' : 'approval')
          : 'a required review';
      return [...verdicts, awaitApproval(ctx, wanted)];
    }
    const names = listOf(approvers.map(({ author }) => nameOf(author)));
    return [...verdicts, passed(names ? `Approved by ${names}.` : 'No approval is required.')];
  },
};

function awaitApproval(ctx: RuleContext, wanted: string): Verdict {
  const asked = reviewRequestsOf(ctx)
    .filter(({ bot }) => !bot)
    .map(({ name }) => name ?? 'a team');
  return waiting(
    'reviewers',
    asked.length > 0
      ? `Waiting for ${wanted}, asked of ${listOf(asked)}.`
      : `Waiting for ${wanted}, and nobody has been asked.`,
  );
}

export function wasAskedAgain(
  { requestedReviewers, events }: Snapshot,
  { author, at }: Review,
): boolean {
  return (
    requestedReviewers.some((reviewer) => isSameActor(reviewer, author)) ||
    events.some(
      (event) =>
        event.kind === 'review-requested' && event.at > at && isSameActor(event.reviewer, author),
    )
  );
}

function objectionOf(ctx: RuleContext, { author, url, at }: Review) {
  const theirs = ctx.findings.filter((finding) => isSameActor(finding.author, author));
  return {
    reason: `${nameOf(author)} requested changes.`,
    details: { subject: nameOf(author), link: url, since: at, concern: 'feedback' } as const,
    theirs,
    open: ctx.earlier.filter(
      ({ finding, verdict }) =>
        finding && isSameActor(finding.author, author) && verdict !== 'passed',
    ),
  };
}

function evaluateObjection(ctx: RuleContext, review: Review): Verdict {
  const { head, commits } = ctx.snapshot;
  const { author } = review;
  const { reason, details, theirs, open } = objectionOf(ctx, review);

  const reviewed = commits.findIndex(({ sha }) => sha === review.commit);
  const wePushed =
    reviewed >= 0 &&
    ownCommitsOf(ctx).some((commit) => commits.indexOf(commit) > reviewed && hasOurTrailer(commit));
  const weAnswered =
    open.length === 0 &&
    theirs.some(
      (finding) =>
        !finding.thread && finding.url === review.url && endingsOf(ctx, finding).length > 0,
    );
  if ((wePushed || weAnswered) && !wasAskedAgain(ctx.snapshot, review)) {
    const write = { kind: 'request-review', login: author.login } as const;
    return actionable(
      reason,
      [effect(ctx, `ask ${author.login} to review again`, write, review.id)],
      details,
    );
  }

  const raisedNow = theirs.some(({ thread }) =>
    thread?.comments.some((comment) => comment.review === review.id || comment.at > review.at),
  );
  if (review.commit !== head.sha || weAnswered || (raisedNow && open.length === 0)) {
    return waiting('reviewers', `${reason} Waiting for another look.`, details);
  }
  const beingHandled = open.length > 0 && open.every(({ verdict }) => verdict !== 'needs-human');
  if (beingHandled || blockerOf(ctx, 'branch')) {
    return waiting('author', reason, details);
  }
  return ask(ctx, {
    ...details,
    topic: `changes:${author.login}`,
    ask: 'Can you make them, or answer the review?',
    answers: ['pause'],
    mention: false,
    reason,
  });
}

/** A bot cannot be asked to look again, and may never withdraw its request by itself. */
function evaluateBotObjection(ctx: RuleContext, review: Review): Verdict {
  const { author } = review;
  const { reason, details, open } = objectionOf(ctx, review);
  if (open.length > 0 || review.unlisted.length > 0 || blockerOf(ctx, 'branch')) {
    return waiting('author', reason, details);
  }
  const approve = reviewBotOf(author)?.approve;
  const question: Ask = {
    ...details,
    topic: `changes:${author.login}`,
    reason: `${reason} None of its findings is open, but the request still stands.`,
    ask: `Can a maintainer dismiss its review${approve ? `, or comment “${approve}”` : ''}?`,
    answers: ['accept'],
    whoseMove: 'maintainers',
    shows: [{ what: review.id, since: review.at }],
  };
  if (review.commit === ctx.snapshot.head.sha) return ask(ctx, question);
  const until = ctx.headSince + ctx.settings['review-timeout-minutes'] * MINUTE;
  const wait = { whoseMove: nameOf(author), reason: `${reason} Waiting for another look.`, until };
  return waitThenAsk(ctx, wait, question);
}
