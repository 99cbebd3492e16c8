import { z } from 'zod';
import type { Comment, Review, ThreadComment, TimelineEvent } from '../model/snapshot.js';
import { pagedField } from './paged-field.js';
import { ACTOR, actor, page, time } from './wire.js';

const COMMENT = `id author ${ACTOR} body createdAt url isMinimized viewerDidAuthor
  reactionGroups { content viewerHasReacted }`;
const commentFields = z.object({
  id: z.string(),
  author: actor,
  body: z.string(),
  createdAt: time,
  url: z.string(),
  isMinimized: z.boolean(),
  viewerDidAuthor: z.boolean(),
  reactionGroups: z
    .array(z.object({ content: z.string(), viewerHasReacted: z.boolean() }))
    .nullable(),
});

export const ACKNOWLEDGEMENT = 'THUMBS_UP';

function toComment(wire: z.infer<typeof commentFields>): Comment {
  const {
    id,
    author,
    body,
    url,
    createdAt: at,
    isMinimized: minimized,
    viewerDidAuthor: ours,
  } = wire;
  const acknowledged = (wire.reactionGroups ?? []).some(
    ({ content, viewerHasReacted }) => content === ACKNOWLEDGEMENT && viewerHasReacted,
  );
  return { id, author, body, url, at, minimized, ours, acknowledged };
}

const oid = z.object({ oid: z.string() }).nullable();

/** Null for a comment of a review that is not submitted. */
const threadComment = commentFields
  .extend({
    state: z.string(),
    originalCommit: oid,
    pullRequestReview: z
      .object({
        id: z.string(),
        authorCanPushToRepository: z.boolean(),
        submittedAt: time.nullable(),
      })
      .nullable(),
  })
  .transform((wire): ThreadComment | null =>
    wire.state === 'PENDING'
      ? null
      : {
          ...toComment(wire),
          at: Math.max(wire.createdAt, wire.pullRequestReview?.submittedAt ?? 0),
          byWriter: wire.pullRequestReview?.authorCanPushToRepository ?? false,
          review: wire.pullRequestReview?.id ?? null,
          commit: wire.originalCommit?.oid ?? null,
        },
  );

const REVIEW_STATES = {
  APPROVED: 'approved',
  CHANGES_REQUESTED: 'changes-requested',
  DISMISSED: 'dismissed',
  COMMENTED: 'commented',
} as const;

const review = z
  .object({
    id: z.string(),
    author: actor,
    authorCanPushToRepository: z.boolean(),
    state: z.enum(['PENDING', 'APPROVED', 'CHANGES_REQUESTED', 'DISMISSED', 'COMMENTED']),
    body: z.string(),
    commit: oid,
    comments: z.object({ totalCount: z.number() }),
    submittedAt: time.nullable(),
    url: z.string(),
  })
  .transform(({ id, author, state, body, url, ...wire }): Review | null =>
    state === 'PENDING'
      ? null
      : {
          id,
          author,
          body,
          url,
          byWriter: wire.authorCanPushToRepository,
          state: REVIEW_STATES[state],
          commit: wire.commit?.oid ?? null,
          commentCount: wire.comments.totalCount,
          unlisted: [],
          at: wire.submittedAt ?? 0,
        },
  );

const event = z
  .object({
    __typename: z.string(),
    createdAt: time,
    requestedReviewer: actor.optional(),
    reason: z.string().nullish(),
  })
  .transform(
    ({ __typename: type, createdAt: at, requestedReviewer: reviewer, reason }): TimelineEvent => {
      if (reviewer) return { kind: 'review-requested', at, reviewer };
      return type === 'ReadyForReviewEvent'
        ? { kind: 'ready-for-review', at }
        : { kind: 'left-queue', at, reason: reason ?? '' };
    },
  );

export const REVIEWER =
  'requestedReviewer { __typename ... on User { login } ... on Bot { login } }';

export const THREAD_COMMENTS = pagedField(
  ['PullRequestReviewThread', 'comments', "a thread's comments"],
  `${COMMENT} state originalCommit { oid } pullRequestReview { id authorCanPushToRepository submittedAt }`,
  threadComment,
);

const line = z.number().nullable();
const thread = z.object({
  id: z.string(),
  path: z.string(),
  isResolved: z.boolean(),
  isOutdated: z.boolean(),
  diffSide: z.string(),
  startDiffSide: z.string().nullable(),
  subjectType: z.string(),
  line,
  startLine: line,
  originalLine: line,
  originalStartLine: line,
  comments: page(threadComment),
});
export type WireThread = z.infer<typeof thread>;

export const THREADS = pagedField(
  ['PullRequest', 'reviewThreads', 'the review threads'],
  `id path isResolved isOutdated diffSide startDiffSide subjectType
   line startLine originalLine originalStartLine ${THREAD_COMMENTS.select('first: 20')}`,
  thread,
);
export const REVIEWS = pagedField(
  ['PullRequest', 'reviews', 'the reviews'],
  `id author ${ACTOR} authorCanPushToRepository state body commit { oid } comments { totalCount } submittedAt url`,
  review,
);
export const REVIEW_COMMENTS = pagedField(
  ['PullRequestReview', 'comments', "a review's comments"],
  'id path body',
  z.object({ id: z.string(), path: z.string(), body: z.string() }),
);
export const COMMENTS = pagedField(
  ['PullRequest', 'comments', 'the comments'],
  COMMENT,
  commentFields.transform(toComment),
);
export const EVENTS = pagedField(
  ['PullRequest', 'timelineItems', 'the timeline'],
  `__typename
   ... on ReviewRequestedEvent { createdAt ${REVIEWER} }
   ... on ReadyForReviewEvent { createdAt }
   ... on RemovedFromMergeQueueEvent { createdAt reason }`,
  event,
  ', itemTypes: [REVIEW_REQUESTED_EVENT, READY_FOR_REVIEW_EVENT, REMOVED_FROM_MERGE_QUEUE_EVENT]',
);
