import { z } from 'zod';
import { isSameActor } from '../model/actor.js';
import type { Comment, Review, ThreadComment, TimelineEvent } from '../model/snapshot.js';
import { pagedField } from './paged-field.js';
import { ACTOR, actor, page, time } from './wire.js';

export const ACKNOWLEDGEMENT = 'THUMBS_UP';

const REACTIONS = 'reactionGroups { content viewerHasReacted }';
const acknowledged = z
  .array(z.object({ content: z.string(), viewerHasReacted: z.boolean() }))
  .nullable()
  .transform((groups) =>
    (groups ?? []).some((group) => group.content === ACKNOWLEDGEMENT && group.viewerHasReacted),
  );

const COMMENT = `id author ${ACTOR} editor ${ACTOR} body createdAt lastEditedAt url isMinimized viewerDidAuthor ${REACTIONS}`;
const commentFields = z.object({
  id: z.string(),
  author: actor,
  editor: actor,
  body: z.string(),
  createdAt: time,
  lastEditedAt: time.nullable(),
  url: z.string(),
  isMinimized: z.boolean(),
  viewerDidAuthor: z.boolean(),
  reactionGroups: acknowledged,
});

function toComment(wire: z.infer<typeof commentFields>): Comment {
  const { id, author, body, url, createdAt: at, lastEditedAt } = wire;
  const { isMinimized: minimized, reactionGroups: acknowledged } = wire;
  // Anyone with write access, any bot too, can edit another's comment.
  const ours = wire.viewerDidAuthor && (lastEditedAt === null || isSameActor(wire.editor, author));
  const editedAt = lastEditedAt ?? undefined;
  return { id, author, body, url, at, editedAt, minimized, ours, acknowledged };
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
    lastEditedAt: time.nullable(),
    url: z.string(),
    reactionGroups: acknowledged,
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
          acknowledged: wire.reactionGroups,
          at: wire.submittedAt ?? 0,
          editedAt: wire.lastEditedAt ?? undefined,
        },
  );

/** Events of which only the time matters. */
const PLAIN_EVENTS = {
  ReadyForReviewEvent: 'ready-for-review',
  ReopenedEvent: 'reopened',
  BaseRefChangedEvent: 'base-changed',
  AutomaticBaseChangeSucceededEvent: 'base-changed',
  HeadRefForcePushedEvent: 'force-pushed',
} as const;

const event = z
  .object({
    __typename: z.string(),
    createdAt: time,
    requestedReviewer: actor.optional(),
    actor: actor.optional(),
    label: z.object({ name: z.string() }).optional(),
    reason: z.string().nullish(),
  })
  .transform(({ __typename: type, createdAt: at, ...wire }): TimelineEvent => {
    const { requestedReviewer: reviewer, label, reason } = wire;
    if (reviewer) return { kind: 'review-requested', at, reviewer };
    if (label && wire.actor) return { kind: 'labelled', at, label: label.name, actor: wire.actor };
    if (label) return { kind: 'unlabelled', at, label: label.name };
    const kind = Object.entries(PLAIN_EVENTS).find(([name]) => name === type)?.[1];
    return kind
      ? { kind, at, actor: wire.actor }
      : { kind: 'left-queue', at, reason: reason ?? '' };
  });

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
  resolvedBy: z.object({ login: z.string() }).nullish(),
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
  `id path isResolved resolvedBy { login } isOutdated diffSide startDiffSide subjectType
   line startLine originalLine originalStartLine ${THREAD_COMMENTS.select('first: 20')}`,
  thread,
);
export const REVIEWS = pagedField(
  ['PullRequest', 'reviews', 'the reviews'],
  `id author ${ACTOR} authorCanPushToRepository state body commit { oid } comments { totalCount } submittedAt lastEditedAt url ${REACTIONS}`,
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
const EVENT_FIELDS = Object.entries({
  ...Object.fromEntries(Object.keys(PLAIN_EVENTS).map((type) => [type, ''])),
  HeadRefForcePushedEvent: `actor ${ACTOR}`,
  ReviewRequestedEvent: REVIEWER,
  LabeledEvent: `label { name } actor ${ACTOR}`,
  UnlabeledEvent: 'label { name }',
  RemovedFromMergeQueueEvent: 'reason',
});
export const EVENTS = pagedField(
  ['PullRequest', 'timelineItems', 'the timeline'],
  `__typename ${EVENT_FIELDS.map(([type, fields]) => `... on ${type} { createdAt ${fields} }`).join(' ')}`,
  event,
  `, itemTypes: [${EVENT_FIELDS.map(([type]) => type.replace(/\B[A-Z]/g, '_$&').toUpperCase()).join(', ')}]`,
);
