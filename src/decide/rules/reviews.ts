import { isCopilotReviewer, isSameActor, nameOf } from '../../model/actor.js';
import type { Verdict } from '../../model/gate.js';
import type { Review } from '../../model/snapshot.js';
import { parseTrailers } from '../../parse/trailer.js';
import { count, listOf } from '../../report/words.js';
import { holder } from '../boundary.js';
import type { Rule, Situation } from '../situation.js';
import { act, ask, effect, passed, waiting } from '../verdicts.js';

export const reviews: Rule = {
  name: 'Reviews',
  judge(s) {
    const { pr, rules } = s.snapshot;
    const decisions = latestDecisions(s);
    const objections = decisions.filter(({ state }) => state === 'changes-requested');
    if (objections.length > 0) return objections.map((review) => judgeObjection(s, review));

    const approvers = decisions.filter(({ state }) => state === 'approved');
    const missing = rules.approvals - approvers.length;
    // A null decision is no approval: GitHub gives it under some rules that do want one.
    if (pr.reviewDecision === null ? missing > 0 : pr.reviewDecision !== 'approved') {
      const wanted =
        missing > 0
          ? count(missing, approvers.length > 0 ? 'more approval' : 'approval')
          : 'a required review';
      return [waiting('reviewers', `Waiting for ${wanted}.`)];
    }
    const names = listOf(approvers.map(({ author }) => nameOf(author)));
    return [passed(names ? `Approved by ${names}.` : 'No approval is required.')];
  },
};

/** A comment changes no decision, and an outsider's decision binds nobody. */
function latestDecisions({ snapshot }: Situation): Review[] {
  const decisions = snapshot.reviews.filter(
    ({ state, byWriter, author }) =>
      state !== 'commented' && (byWriter || author.bot) && !isCopilotReviewer(author),
  );
  return [...new Map(decisions.map((review) => [review.author.login, review])).values()];
}

function judgeObjection(s: Situation, review: Review): Verdict {
  const { head, commits, events, requestedReviewers } = s.snapshot;
  const { author } = review;
  const reason = `${nameOf(author)} requested changes.`;
  const grounds = {
    subject: nameOf(author),
    link: review.url,
    since: review.at,
    concern: 'feedback',
  } as const;

  const reviewed = commits.findIndex(({ sha }) => sha === review.commit);
  const wePushed = commits
    .slice(reviewed + 1)
    .some(({ message }) => parseTrailers(message).length > 0);
  const askedAgain =
    requestedReviewers.some((reviewer) => isSameActor(reviewer, author)) ||
    events.some(
      (event) =>
        event.kind === 'review-requested' &&
        event.at > review.at &&
        isSameActor(event.reviewer, author),
    );
  if (reviewed >= 0 && wePushed && !askedAgain && !author.bot && !s.snapshot.pr.fork) {
    const write = { kind: 'request-review', login: author.login } as const;
    return act(
      reason,
      [effect(s, `ask ${author.login} to review again`, write, review.id)],
      grounds,
    );
  }

  const theirs = s.findings.filter((finding) => isSameActor(finding.author, author));
  const open = s.earlier.filter(({ finding }) => finding && theirs.includes(finding));
  const raisedNow = theirs.some(({ thread }) =>
    thread?.comments.some((comment) => comment.review === review.id || comment.at > review.at),
  );
  if (review.commit !== head.sha || (raisedNow && open.length === 0)) {
    return waiting('reviewers', `${reason} Waiting for another look.`, grounds);
  }
  const inHand = open.length > 0 && open.every(({ verdict }) => verdict !== 'needs-human');
  if (inHand || holder(s, 'branch')) return waiting('author', reason, grounds);
  return ask(s, {
    ...grounds,
    topic: `changes:${author.login}`,
    ask: 'Can you make them, or answer the review?',
    answers: ['pause'],
    mention: false,
    reason,
  });
}
