import { z } from 'zod';
import type {
  Check,
  Comment,
  Review,
  Run,
  ThreadComment,
  TimelineEvent,
} from '../model/snapshot.js';
import { ACTOR, actor, labels, nodes, page, PAGE_INFO, stateOf, time } from './wire.js';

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

const databaseId = z.number().nullable();

const check = z.union([
  z
    .object({
      databaseId: z.number(),
      name: z.string(),
      status: z.string(),
      conclusion: z.string().nullable(),
      startedAt: time.nullable(),
      completedAt: time.nullable(),
      title: z.string().nullable(),
      detailsUrl: z.string().nullable(),
      checkSuite: z.object({ databaseId, workflowRun: z.object({ databaseId }).nullable() }),
    })
    .transform((wire): Check => ({
      id: wire.databaseId,
      name: wire.name,
      suite: wire.checkSuite.databaseId,
      run: wire.checkSuite.workflowRun?.databaseId ?? null,
      state: stateOf(wire.status, wire.conclusion),
      timedOut: wire.conclusion === 'TIMED_OUT',
      startedAt: wire.startedAt,
      endedAt: wire.completedAt,
      summary: wire.title ?? '',
      url: wire.detailsUrl,
    })),
  z
    .object({
      context: z.string(),
      state: z.string(),
      createdAt: time,
      description: z.string().nullable(),
      targetUrl: z.string().nullable(),
    })
    .transform((wire): Check => {
      const ended = !['PENDING', 'EXPECTED'].includes(wire.state);
      return {
        id: null,
        suite: null,
        run: null,
        name: wire.context,
        state: stateOf(ended ? 'completed' : null, wire.state),
        startedAt: wire.createdAt,
        endedAt: ended ? wire.createdAt : null,
        summary: wire.description ?? '',
        url: wire.targetUrl,
      };
    }),
]);

/** A suite gives all of a run but its attempt, which only an advance needs and reads. */
const suite = z
  .object({
    status: z.string(),
    conclusion: z.string().nullable(),
    createdAt: time,
    workflowRun: z
      .object({
        databaseId: z.number(),
        event: z.string(),
        url: z.string(),
        workflow: z.object({ name: z.string(), resourcePath: z.string() }),
      })
      .nullable(),
  })
  .transform(
    ({
      status,
      conclusion,
      createdAt,
      workflowRun: run,
    }): { createdAt: number; run: Run | null } => ({
      createdAt,
      run: run && {
        id: run.databaseId,
        path: run.workflow.resourcePath.replace(
          /^.*?\/actions\/workflows\//,
          run.event === 'dynamic' ? 'dynamic/' : '.github/workflows/',
        ),
        workflow: run.workflow.name,
        event: run.event,
        state: stateOf(status, conclusion),
        attempt: 1,
        attemptStartedAt: createdAt,
        url: run.url,
        createdAt,
      },
    }),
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

const REVIEWER = 'requestedReviewer { __typename ... on User { login } ... on Bot { login } }';

/** A list that may not fit its first page. `select` takes the paging arguments. */
export interface PagedField<T> {
  /** The type that has the field, and the way from there to the list. */
  readonly on: string;
  readonly path: readonly string[];
  readonly label: string;
  readonly select: (paging: string) => string;
  readonly node: z.ZodType<T>;
}

function pagedField<T>(
  [on, name, label]: [string, string, string],
  fields: string,
  node: z.ZodType<T>,
  filter = '',
): PagedField<T> {
  const select = (paging: string) =>
    `${name}(${paging}${filter}) { ${PAGE_INFO} nodes { ${fields} } }`;
  return { on, path: [name], label, select, node };
}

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
export const SUITES = pagedField(
  ['Commit', 'checkSuites', 'the check suites'],
  'status conclusion createdAt workflowRun { databaseId event url workflow { name resourcePath } }',
  suite,
);
const CONTEXTS = pagedField(
  ['Commit', 'contexts', 'the checks'],
  `... on CheckRun {
     databaseId name status conclusion startedAt completedAt title detailsUrl
     checkSuite { databaseId workflowRun { databaseId } }
   }
   ... on StatusContext { context state createdAt description targetUrl }`,
  check,
);
export const CHECKS: PagedField<Check> = {
  ...CONTEXTS,
  path: ['statusCheckRollup', 'contexts'],
  select: (paging) => `statusCheckRollup { ${CONTEXTS.select(paging)} }`,
};

/**
 * One fragment serves one PR and a batch. Reviews and threads each hold a list, which costs a point
 * per hundred of them, so a batch takes fewer at first: `$nested`.
 */
export const PR_FRAGMENT = `fragment Pr on PullRequest {
  id number url title body createdAt state isDraft isCrossRepository
  author ${ACTOR}
  mergedBy ${ACTOR}
  assignees(first: 10) { nodes { __typename login } }
  labels(first: 100) { nodes { name } }
  mergeable mergeStateStatus reviewDecision isMergeQueueEnabled isInMergeQueue
  autoMergeRequest { enabledAt }
  headRefName headRefOid headRef { target { oid } }
  baseRefName baseRefOid
  baseRef {
    target { oid }
    refUpdateRule {
      requiredStatusCheckContexts requiredApprovingReviewCount
      requiresConversationResolution requiresSignatures requiresCodeOwnerReviews
    }
  }
  reviewRequests(first: 100) { nodes { ${REVIEWER} } }
  commits(last: 100) { nodes { commit { oid message author { name } } } }
  tip: commits(last: 1) {
    nodes { commit { id oid ${SUITES.select('first: 100')} ${CHECKS.select('first: 100')} } }
  }
  ${REVIEWS.select('first: $nested')}
  ${THREADS.select('first: $nested')}
  ${COMMENTS.select('first: 100')}
  ${EVENTS.select('first: 100')}
}`;

const target = z.object({ target: z.object({ oid: z.string() }) });

export const classicRuleSchema = z.object({
  requiredStatusCheckContexts: z.array(z.string()).nullable(),
  requiredApprovingReviewCount: z.number().nullable(),
  requiresConversationResolution: z.boolean(),
  requiresSignatures: z.boolean(),
  requiresCodeOwnerReviews: z.boolean(),
});

export const prSchema = z.object({
  id: z.string(),
  number: z.number(),
  url: z.string(),
  title: z.string(),
  body: z.string(),
  createdAt: time,
  state: z.enum(['OPEN', 'MERGED', 'CLOSED']),
  isDraft: z.boolean(),
  isCrossRepository: z.boolean(),
  author: actor,
  mergedBy: actor,
  assignees: nodes(actor),
  labels,
  mergeable: z.string(),
  mergeStateStatus: z.string(),
  reviewDecision: z.enum(['APPROVED', 'CHANGES_REQUESTED', 'REVIEW_REQUIRED']).nullable(),
  isMergeQueueEnabled: z.boolean(),
  isInMergeQueue: z.boolean(),
  autoMergeRequest: z.object({}).nullable(),
  headRefName: z.string(),
  headRefOid: z.string(),
  headRef: target.nullable(),
  baseRefName: z.string(),
  baseRefOid: z.string(),
  baseRef: target.extend({ refUpdateRule: classicRuleSchema.nullable() }).nullable(),
  reviewRequests: nodes(z.object({ requestedReviewer: actor })),
  commits: nodes(
    z.object({
      commit: z.object({
        oid: z.string(),
        message: z.string(),
        author: z.object({ name: z.string().nullable() }).nullable(),
      }),
    }),
  ),
  tip: nodes(
    z.object({
      commit: z.object({
        id: z.string(),
        oid: z.string(),
        checkSuites: page(suite),
        statusCheckRollup: z.object({ contexts: page(check) }).nullable(),
      }),
    }),
  ),
  reviews: page(review),
  reviewThreads: page(thread),
  comments: page(COMMENTS.node),
  timelineItems: page(event),
});
export type WirePr = z.infer<typeof prSchema>;
