import { z } from 'zod';
import { COMMIT_FIELDS, commitSchema, MAX_COMMITS } from './pr-commits.js';
import { COMMENTS, EVENTS, REVIEWER, REVIEWS, THREADS } from './pr-conversation.js';
import { ACTOR, actor, nodes, page, time, visibleNodes } from './wire.js';

/**
 * One fragment serves one PR and a batch. Reviews and threads each contain a list, which costs a point
 * per hundred of them, so a batch takes fewer at first: `$nested`.
 */
export const PR_FRAGMENT = `fragment Pr on PullRequest {
  id number url title body createdAt lastEditedAt state isDraft changedFiles
  isCrossRepository headRepositoryOwner { login } maintainerCanModify headRepository { nameWithOwner }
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
    associatedPullRequests(last: 10) { nodes { number state isCrossRepository headRefOid mergedAt } }
    refUpdateRule {
      requiredStatusCheckContexts requiredApprovingReviewCount
      requiresConversationResolution requiresSignatures requiresCodeOwnerReviews
    }
  }
  reviewRequests(first: 100) { nodes { ${REVIEWER} } }
  reactions(last: 20) { nodes { content createdAt user { __typename login } } }
  commits(last: ${MAX_COMMITS}) { nodes { commit { ${COMMIT_FIELDS} } } }
  ${REVIEWS.select('first: $nested')}
  ${THREADS.select('first: $nested')}
  ${COMMENTS.select('first: $page')}
  ${EVENTS.select('first: $page')}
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
  lastEditedAt: time.nullable(),
  changedFiles: z.number(),
  maintainerCanModify: z.boolean(),
  headRepository: z.object({ nameWithOwner: z.string() }).nullable(),
  headRepositoryOwner: z.object({ login: z.string() }).nullable(),
  state: z.enum(['OPEN', 'MERGED', 'CLOSED']),
  isDraft: z.boolean(),
  isCrossRepository: z.boolean(),
  author: actor,
  mergedBy: actor,
  assignees: visibleNodes(actor),
  labels: nodes(z.object({ name: z.string() }).nullable()),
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
  baseRef: target
    .extend({
      refUpdateRule: classicRuleSchema.nullable(),
      associatedPullRequests: nodes(
        z
          .object({
            number: z.number(),
            state: z.string(),
            isCrossRepository: z.boolean(),
            headRefOid: z.string(),
            mergedAt: time.nullable(),
          })
          .nullable(),
      ),
    })
    .nullable(),
  reactions: visibleNodes(z.object({ content: z.string(), createdAt: time, user: actor })),
  // A review request is still pending when the token cannot see its reviewer.
  reviewRequests: nodes(
    z.preprocess(
      (request) => request ?? { requestedReviewer: null },
      z.object({ requestedReviewer: actor }),
    ),
  ),
  commits: visibleNodes(z.object({ commit: commitSchema }).transform(({ commit }) => commit)),
  reviews: page(REVIEWS.node),
  reviewThreads: page(THREADS.node),
  comments: page(COMMENTS.node),
  timelineItems: page(EVENTS.node),
});
export type WirePr = z.infer<typeof prSchema>;
