import type { Verdict } from '../../model/gate.js';
import type { Commit, Review } from '../../model/snapshot.js';
import { REVIEW_BOTS } from '../../posts/bots/bots.js';
import { isModelsFix } from '../../posts/trailer.js';
import { listOf, short } from '../../text/words.js';
import { changeSince } from '../core/change-since.js';
import type { Rule, RuleContext } from '../core/context.js';
import { latestDecisions } from '../core/decisions.js';
import { authorWrites, isModel } from '../core/own-comments.js';
import { actionable, allPass, ask, effect, waiting } from '../core/verdicts.js';
import { reviewOfHead } from '../reviewers/bot-gate.js';
import { wasAskedAgain } from '../reviewers/people.js';
import { reviewRequestsOf } from '../reviewers/review-requests.js';
import { goAheadSoFar, willMerge } from './go-ahead.js';

/** Each person's last approval, also where GitHub has dismissed it since. */
function lastApprovals({ snapshot }: RuleContext): Review[] {
  return latestDecisions(snapshot).filter(
    ({ author, state }) => !author.bot && state !== 'changes-requested',
  );
}

export function approvalsOf(ctx: RuleContext): Review[] {
  return lastApprovals(ctx).filter(({ state }) => state === 'approved');
}

function modelsCommits({ snapshot }: RuleContext): Commit[] {
  return snapshot.commits.filter(
    ({ message, byCloudAgent, bot }) =>
      byCloudAgent ||
      isModelsFix(message) ||
      (bot !== undefined && isModel({ login: bot, bot: true, id: null })),
  );
}

/** A model's commits that someone who looked at this head has not seen. */
function unseenFrom(ctx: RuleContext, head: string | null | undefined): Commit[] {
  const { commits } = ctx.snapshot;
  const written = modelsCommits(ctx);
  if (!head || written.length === 0) return written;
  // A rebase gives every commit a new id, so then the diffs are compared.
  if (!commits.some(({ sha }) => sha === head)) {
    return changeSince(ctx, head) === 'none' ? [] : written;
  }
  const seen = new Set([head]);
  for (const { sha, parents = [] } of commits.toReversed()) {
    if (seen.has(sha)) for (const parent of parents) seen.add(parent);
  }
  return written.filter(({ sha }) => !seen.has(sha));
}

/** A model's commits that no person's approval or go-ahead covers. */
function unseenByPeople(ctx: RuleContext): Commit[] {
  const looks = [...approvalsOf(ctx).map(({ commit }) => commit), goAheadSoFar(ctx)?.head];
  return looks
    .map((head) => unseenFrom(ctx, head))
    .reduce((a, b) => a.filter((commit) => b.includes(commit)));
}

/** Whether an approver is only asked again because of a model's commits, which someone else has seen by now. */
export function isLookMadeUpFor(ctx: RuleContext, approval: Review): boolean {
  return unseenFrom(ctx, approval.commit).length > 0 && unseenByPeople(ctx).length === 0;
}

function describeCommits(commits: readonly Commit[]): string {
  return `A model wrote ${listOf(commits.map(({ sha }) => short(sha)))}`;
}

/** Asks those who approved before a model's commit to look again, once the head is worth their time. */
export const freshLook: Rule = {
  name: 'Reviews',
  evaluate(ctx) {
    const unseen = willMerge(ctx) && allPass(ctx.earlier) ? unseenByPeople(ctx) : [];
    if (unseen.length === 0) return [];
    return lastApprovals(ctx)
      .filter(
        (review) =>
          unseenFrom(ctx, review.commit).length > 0 && !wasAskedAgain(ctx.snapshot, review),
      )
      .map(({ id, author: { login } }) =>
        actionable(`${describeCommits(unseen)} after ${login} approved.`, [
          effect(ctx, `ask ${login} to review again`, { kind: 'request-review', login }, id),
        ]),
      );
  },
};

/** Why the code needs a person's go-ahead, if it does. Where no person reviews, a bot's review of the head will do. */
export function whyUnseen(ctx: RuleContext): string | undefined {
  const { rules, pr } = ctx.snapshot;
  const unseen = unseenByPeople(ctx);
  const peopleReview =
    lastApprovals(ctx).length > 0 || rules.approvals > 0 || pr.reviewDecision === 'review-required';
  if (unseen.length === 0 || (!peopleReview && hasBotReviewedHead(ctx))) return undefined;
  return `${describeCommits(unseen)}, and ${peopleReview ? 'no person has approved' : 'nobody has reviewed'} it since.`;
}

function hasBotReviewedHead(ctx: RuleContext): boolean {
  return REVIEW_BOTS.some((bot) => reviewOfHead(ctx, bot));
}

/** Whoever owns a fork can push to it at any time, so only a review, which names its commit, vouches for it. */
export function forkApproved(ctx: RuleContext): Verdict | undefined {
  const { pr, head } = ctx.snapshot;
  if (!pr.fork || (pr.forkOwner === pr.author.login && authorWrites(ctx) === true)) {
    return undefined;
  }
  const approved = approvalsOf(ctx).map(({ commit }) => commit);
  if (approved.length > 0 && leadsBackTo(ctx, approved, head.sha)) return undefined;

  const reason = `The code is from a fork, and no writer has approved ${short(head.sha)}.`;
  if (reviewRequestsOf(ctx).some(({ bot }) => !bot)) {
    return waiting('reviewers', reason);
  }
  return ask(ctx, {
    topic: 'fork-unapproved',
    reason,
    ask: 'Can a maintainer review and approve this head?',
    answers: ['pause'],
    whoseMove: 'maintainers',
    mention: false,
  });
}

/** Whether only clean merges of the base lie between a commit and one of the approved ones. */
function leadsBackTo(ctx: RuleContext, approved: readonly (string | null)[], sha: string): boolean {
  if (approved.includes(sha)) return true;
  const { commits } = ctx.snapshot;
  const parents = commits.find((commit) => commit.sha === sha)?.parents ?? [];
  const onto = parents.find((parent) => commits.some((commit) => commit.sha === parent));
  const merged = parents.find((parent) => parent !== onto);
  if (!onto || !merged || !leadsBackTo(ctx, approved, onto)) return false;
  return ctx.know('clean-merge', { sha, onto, merged }) === true;
}
