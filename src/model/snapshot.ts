import { z } from 'zod';
import { actorSchema } from './actor.js';

const record = <T extends z.ZodRawShape>(shape: T) => z.object(shape).readonly();
const list = <T extends z.ZodType>(item: T) => z.array(item).readonly();
const [text, number, flag] = [z.string(), z.number(), z.boolean()];
/** Epoch milliseconds on GitHub's clock. */
const time = z.number();

const repo = record({
  id: text.optional(),
  owner: text,
  name: text,
  defaultBranch: text,
  settingsFile: text.nullable(),
  /** The path of the workflow that babysit-pr runs in. Unknown at a terminal. */
  ownWorkflow: text.nullable(),
  /** Its name, which tells it from an organisation's workflow with the same path. */
  ownWorkflowName: text.optional(),
});
export type Repo = z.infer<typeof repo>;
export type RepoName = Pick<Repo, 'owner' | 'name'>;

export const MERGE_STATES = ['clean', 'behind', 'blocked', 'conflicting', 'unknown'] as const;
export type MergeState = (typeof MERGE_STATES)[number];

const pullRequest = record({
  id: text,
  number,
  url: text,
  title: text,
  body: text,
  author: actorSchema,
  assignees: list(actorSchema),
  labels: list(text),
  createdAt: time,
  /** When the description was last edited. */
  editedAt: time.optional(),
  /** Its diff has no file. */
  empty: flag.optional(),
  state: z.enum(['open', 'merged', 'closed']),
  mergedBy: actorSchema.nullable(),
  draft: flag,
  fork: flag,
  forkOwner: text.optional(),
  /** The fork as `owner/name`, if it takes pushes from this repository's maintainers. */
  forkToPush: text.optional(),
  autoMerge: flag,
  queue: z.enum(['none', 'available', 'queued']),
  mergeState: z.enum(MERGE_STATES),
  reviewDecision: z.enum(['approved', 'changes-requested', 'review-required']).nullable(),
});
export type PullRequest = z.infer<typeof pullRequest>;

const branchRules = record({
  requiredChecks: list(text),
  approvals: number,
  upToDate: flag,
  resolveThreads: flag,
  signatures: flag,
  /** Rules that can block a merge and have no gate of their own, by name. */
  others: list(text),
});
export type BranchRules = z.infer<typeof branchRules>;

const commit = record({
  sha: text,
  message: text,
  byCloudAgent: flag,
  /** The login of the bot that git names as its author. */
  bot: text.optional(),
  /** A sweep does not read them. */
  parents: list(text).optional(),
});
export type Commit = z.infer<typeof commit>;

/** `held` is GitHub's `action_required`: the run waits for a person to approve it. */
const checkState = z.enum(['running', 'passed', 'failed', 'cancelled', 'held', 'not-started']);
export type CheckState = z.infer<typeof checkState>;

const run = record({
  id: number,
  path: text,
  workflow: text,
  /** Two workflows can have one path. Only an old recording lacks the id. */
  workflowId: number.optional(),
  event: text,
  state: checkState,
  attempt: number,
  createdAt: time,
  attemptStartedAt: time,
  url: text,
});
/** A workflow run, in its newest attempt. */
export type Run = z.infer<typeof run>;

const check = record({
  id: number.nullable(),
  name: text,
  suite: number.nullable(),
  run: number.nullable(),
  state: checkState,
  timedOut: flag.optional(),
  /** It counts as passed, but it tested nothing. */
  skipped: flag.optional(),
  startedAt: time.nullable(),
  endedAt: time.nullable(),
  summary: text,
  url: text.nullable(),
});
/** A check run or, with no `id`, a commit status. */
export type Check = z.infer<typeof check>;

const post = { id: text, author: actorSchema, body: text, at: time, url: text };

const review = record({
  ...post,
  byWriter: flag,
  state: z.enum(['approved', 'changes-requested', 'dismissed', 'commented']),
  commit: text.nullable(),
  /** As the review itself counts them. The PR's threads can lag behind it. */
  commentCount: number,
  /** Those of its comments that no thread shows yet. */
  unlisted: list(record({ path: text, body: text })),
  acknowledged: flag.optional(),
  editedAt: time.optional(),
});
export type Review = z.infer<typeof review>;

/**
 * `ours` means that this token wrote it, and nobody else made its last edit. That and `acknowledged`
 * vary with the token, so a receipt must not depend on them.
 */
const comment = record({
  ...post,
  minimized: flag,
  ours: flag,
  acknowledged: flag,
  editedAt: time.optional(),
});
export type Comment = z.infer<typeof comment>;

const threadComment = record({
  ...comment.unwrap().shape,
  byWriter: flag,
  review: text.nullable(),
  /** The head on which it was written. */
  commit: text.nullable(),
});
export type ThreadComment = z.infer<typeof threadComment>;

const lineRange = record({ startLine: number, line: number });
export type LineRange = z.infer<typeof lineRange>;

const thread = record({
  id: text,
  path: text,
  /** Its lines in the head. Null when outdated, on removed lines or on the whole file. */
  range: lineRange.nullable(),
  originalRange: lineRange.nullable(),
  resolved: flag,
  resolvedBy: text.optional(),
  comments: z.tuple([threadComment], threadComment).readonly(),
});
export type Thread = z.infer<typeof thread>;

const event = z.union([
  record({ at: time, kind: z.literal('review-requested'), reviewer: actorSchema }),
  record({
    at: time,
    kind: z.enum(['ready-for-review', 'reopened', 'base-changed', 'force-pushed']),
    /** Who force-pushed. */
    actor: actorSchema.optional(),
  }),
  record({ at: time, kind: z.literal('labelled'), label: text, actor: actorSchema }),
  record({ at: time, kind: z.literal('unlabelled'), label: text }),
  record({ at: time, kind: z.literal('left-queue'), reason: text }),
]);
export type TimelineEvent = z.infer<typeof event>;

/** Recordings store it, so a new field must be optional. */
export const snapshotSchema = record({
  now: time,
  repo,
  pr: pullRequest,
  /** `pushed` is the branch's tip, while GitHub still records an older head for the PR. */
  head: record({ ref: text, sha: text, exists: flag, pushed: text.optional() }),
  base: record({
    ref: text,
    sha: text,
    /** The open PR that this one is stacked on. */
    pr: number.optional(),
    /** The PR that had the base as its branch, and has been merged or closed. */
    endedPr: number.optional(),
    /** GitHub hides a PR that has the base as its branch, and that one may be open. */
    hasHiddenPr: z.literal(true).optional(),
  }),
  rules: branchRules,
  /** The PR's last hundred commits. This and every list below is oldest first. */
  commits: list(commit),
  /** When the head's earliest check suite was made. */
  firstSuiteAt: time.nullable(),
  runs: list(run),
  checks: list(check),
  reviews: list(review),
  requestedReviewers: list(actorSchema),
  threads: list(thread),
  comments: list(comment),
  events: list(event),
  /** The latest reactions of bots to the PR itself. */
  reactions: list(record({ author: actorSchema, content: text, at: time })).optional(),
  /** What could not be read, or not to its end. */
  unread: list(text),
});
/** All that is known of a PR at one moment. */
export type Snapshot = z.infer<typeof snapshotSchema>;
