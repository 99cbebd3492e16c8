import { canWrite, fullLogin } from '../../world/accounts.js';
import type { Pull, Review } from '../../world/entities.js';
import { changesOf, mergeable, mergeState } from '../../world/mergeability.js';
import {
  isVisible,
  latestOpinions,
  latestReviews,
  listedThreads,
  reviewDecision,
} from '../../world/reviews.js';
import { rulesOf } from '../../world/rules.js';
import { closedBy, urlOf } from '../../world/topics.js';
import { FORK, iso, isoOrNull, REPO } from '../../world/world.js';
import type { Call } from '../call.js';
import { actorView } from './actors.js';
import { rollupView } from './checks.js';
import { commitView, sizeView } from './commits.js';
import { refView } from './refs.js';
import { repositoryView } from './repository.js';
import { reviewView, threadView } from './reviews.js';
import { issueOrPullView, topicView } from './topics.js';

export const MAX_LISTED_COMMITS = 250;
export const MAX_LISTED_FILES = 3000;

export const pullCommitView = (call: Call, sha: string) => ({
  __typename: 'PullRequestCommit',
  id: `PURC_${sha}`,
  commit: () => commitView(call, sha),
});

export function queueEntryView(call: Call, pull: Pull) {
  if (!pull.queued) return null;
  const { at, by } = pull.queued;
  return {
    id: `MQE_${pull.id}`,
    state: 'AWAITING_CHECKS',
    position: call.world.pulls.filter(({ queued }) => queued && queued.at <= at).length,
    enqueuedAt: iso(at),
    enqueuer: actorView(call, by),
    estimatedTimeToMerge: null,
    headCommit: null,
    pullRequest: () => pullView(call, pull),
  };
}

function stackViews(call: Call, pull: Pull) {
  const members = () => call.world.pulls.filter(({ stack }) => stack === pull.stack);
  const entry = (member: Pull): object => ({
    id: `PRSE_${member.id}`,
    position: members().indexOf(member) + 1,
    pullRequest: () => pullView(call, member),
    stack,
  });
  const stack = () => ({
    id: `PRS_${pull.stack}`,
    number: pull.stack,
    size: members().length,
    baseRefName: members()[0].base,
    entries: () => members().map(entry),
  });
  return pull.stack ? { stack, stackEntry: () => entry(pull) } : { stack: null, stackEntry: null };
}

export function pullView(call: Call, pull: Pull): Record<string, any> {
  call.demand('pull-requests', 'read');
  const { world, viewer } = call;
  const rules = rulesOf(world, pull.base);
  const home = pull.fork ? FORK : REPO;
  const files = () => changesOf(world, pull).files();
  const reviews = (list: Review[]) => list.map((review) => reviewView(call, review));
  return {
    ...topicView(call, pull),
    ...stackViews(call, pull),
    permalink: urlOf(world, pull),
    isDraft: pull.draft,
    isCrossRepository: pull.fork,
    maintainerCanModify: pull.maintainerCanModify ?? false,
    projectItems: [],
    baseRefName: pull.base,
    baseRefOid: pull.baseSha,
    baseRef: () => refView(call, pull.base),
    baseRepository: () => repositoryView(call, REPO),
    headRefName: pull.head,
    headRefOid: pull.headSha,
    headRef: () => refView(call, pull.head, pull.fork ? pull.headSha : undefined),
    headRepository: () => repositoryView(call, home),
    // A writer's PR from a fork comes from their own.
    headRepositoryOwner: () =>
      pull.fork && canWrite(pull.author)
        ? actorView(call, pull.author)
        : repositoryView(call, home).owner,

    merged: pull.state === 'MERGED',
    mergedAt: isoOrNull(pull.merge && pull.closedAt),
    mergedBy: () => actorView(call, pull.merge?.by),
    mergeCommit: () => (pull.merge ? commitView(call, pull.merge.sha) : null),
    mergeable: () => mergeable(world, pull),
    mergeStateStatus: () => mergeState(world, pull, call),
    autoMergeRequest: () =>
      pull.autoMerge
        ? {
            enabledAt: iso(pull.createdAt),
            enabledBy: actorView(call, pull.author),
            mergeMethod: 'SQUASH',
          }
        : null,
    isMergeQueueEnabled: rules.queue,
    isInMergeQueue: pull.queued !== undefined,
    mergeQueue: rules.queue ? { id: 'MQ_main', url: `${world.url}/queue/main` } : null,
    mergeQueueEntry: () => queueEntryView(call, pull),
    closingIssuesReferences: () =>
      closedBy(pull)
        .map((number) => world.topics.get(number))
        .filter((topic) => topic?.type === 'Issue')
        .map((issue) => issueOrPullView(call, issue!)),

    reviewDecision: () => reviewDecision(pull, rules.approvals),
    reviewRequests: () =>
      pull.requested.map((account) => ({
        id: `RR_${pull.id}_${account.id}`,
        asCodeOwner: false,
        requestedReviewer: actorView(call, account),
      })),
    reviews: ({ states, author }: any) =>
      reviews(
        pull.reviews
          .filter((review) => isVisible(review, viewer) && (states?.includes(review.state) ?? true))
          .filter((review) => !author || fullLogin(review.author) === author),
      ),
    latestReviews: () => reviews(latestReviews(pull)),
    latestOpinionatedReviews: ({ writersOnly }: any) =>
      reviews(latestOpinions(pull).filter(({ author }) => !writersOnly || canWrite(author))),
    reviewThreads: () => listedThreads(pull, viewer).map((thread) => threadView(call, thread)),
    totalCommentsCount: () =>
      pull.comments.length + listedThreads(pull, viewer).flatMap(({ comments }) => comments).length,

    statusCheckRollup: () => rollupView(call, pull.headSha),
    // GitHub's order need not be that of the parents, nor end in the head. This one never does.
    commits: () =>
      changesOf(world, pull)
        .commits.slice(-MAX_LISTED_COMMITS)
        .reverse()
        .map(({ sha }) => pullCommitView(call, sha)),
    ...sizeView(files),
    files: () =>
      files()
        .slice(0, MAX_LISTED_FILES)
        .map(({ path, additions, deletions, status }) => ({
          path,
          additions,
          deletions,
          changeType: status === 'removed' ? 'DELETED' : status.toUpperCase(),
        })),
  };
}
