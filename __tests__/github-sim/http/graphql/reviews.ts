import { canWrite, roles } from '../../world/accounts.js';
import type { Review, ReviewComment, Thread } from '../../world/entities.js';
import { isVisible } from '../../world/reviews.js';
import { urlOf } from '../../world/topics.js';
import { iso } from '../../world/world.js';
import type { Call } from '../call.js';
import { userView } from './actors.js';
import { commitView } from './commits.js';
import { postView } from './posts.js';
import { pullView } from './pulls.js';

export function anchorOf({ path, outdated, current, original }: Thread) {
  const isRange = original.start !== original.end;
  return {
    path,
    subjectType: 'LINE',
    line: outdated ? null : current.end,
    startLine: outdated || !isRange ? null : current.start,
    originalLine: original.end,
    originalStartLine: isRange ? original.start : null,
  };
}

/** The lines that end with those commented on, shown as added. */
export function diffHunkOf({ world }: Call, { path, original }: Thread) {
  const text = world.git.ask('show', `${original.sha}:${path}`).stdout.toString();
  const lines = text.split('\n').slice(0, original.end);
  return [`@@ -0,0 +1,${lines.length} @@`, ...lines.map((line) => `+${line}`)].join('\n');
}

export const reviewView = (call: Call, review: Review): object => ({
  ...postView(call, review),
  state: review.state,
  submittedAt: review.state === 'PENDING' ? null : iso(review.createdAt),
  url: `${urlOf(call.world, review.pull)}#pullrequestreview-${review.id}`,
  authorCanPushToRepository: canWrite(review.author),
  isCopilotCodeReview: review.author === roles.copilot,
  commit: () => commitView(call, review.sha),
  comments: () => review.comments.map((comment) => reviewCommentView(call, comment)),
  pullRequest: () => pullView(call, review.pull),
});

export function reviewCommentView(call: Call, comment: ReviewComment): object {
  const { thread, review } = comment;
  const [first] = thread.comments;
  return {
    ...postView(call, comment),
    ...anchorOf(thread),
    state: review.state === 'PENDING' ? 'PENDING' : 'SUBMITTED',
    outdated: thread.outdated,
    url: `${urlOf(call.world, thread.pull)}#discussion_r${comment.id}`,
    isCopilotCodeReview: comment.author === roles.copilot,
    copilotCodeReviewSeverity: null,
    diffHunk: () => diffHunkOf(call, thread),
    commit: () => commitView(call, thread.current.sha),
    originalCommit: () => commitView(call, thread.original.sha),
    replyTo: () => (comment === first ? null : reviewCommentView(call, first)),
    pullRequestReview: () => reviewView(call, review),
    pullRequest: () => pullView(call, thread.pull),
  };
}

export function threadView(call: Call, thread: Thread) {
  const isResolved = thread.resolvedBy !== undefined;
  const mayReply = call.may('pull-requests', 'write');
  const mayResolve = mayReply && call.may('contents', 'write');
  return {
    __typename: thread.type,
    id: thread.nodeId,
    ...anchorOf(thread),
    diffSide: 'RIGHT',
    startDiffSide: thread.original.start === thread.original.end ? null : 'RIGHT',
    isOutdated: thread.outdated,
    isResolved,
    isCollapsed: isResolved,
    resolvedBy: () => userView(call, thread.resolvedBy),
    resolutionReason: thread.resolutionReason ?? null,
    viewerCanReply: mayReply,
    viewerCanResolve: mayResolve && !isResolved,
    viewerCanUnresolve: mayResolve && isResolved,
    comments: ({ skip }: any) =>
      thread.comments
        .filter(({ review }) => isVisible(review, call.viewer))
        .slice(skip ?? 0)
        .map((comment) => reviewCommentView(call, comment)),
    pullRequest: () => pullView(call, thread.pull),
  };
}
