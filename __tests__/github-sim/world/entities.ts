import type { Account } from './accounts.js';

export interface Entity {
  /** Its GraphQL type. */
  type: string;
  id: number;
  nodeId: string;
  createdAt: number;
}

export interface Post extends Entity {
  author: Account;
  body: string;
  edit?: { by: Account; at: number };
  minimizedAs?: string;
  reactions: { id: number; content: string; by: Account; at: number }[];
}

export interface Comment extends Post {
  topic: Topic;
}

export interface TimelineEvent extends Entity {
  actor: Account;
  label?: string;
  subject?: Account;
  reason?: string;
  sha?: string;
  /** The commits of a force-push, or the branches of a change of base. */
  move?: { from: string; to: string };
}

/** What issues and pull requests share. */
export interface Topic extends Post {
  number: number;
  title: string;
  state: 'OPEN' | 'CLOSED' | 'MERGED';
  labels: string[];
  assignees: Account[];
  comments: Comment[];
  events: TimelineEvent[];
  updatedAt: number;
  closedAt?: number;
}

export interface Pull extends Topic {
  head: string;
  base: string;
  headSha: string;
  /** The base as of the last push to the head: GitHub does not keep it current. */
  baseSha: string;
  /** Its branch moves without it, until `catchUp`. */
  lags?: boolean;
  draft: boolean;
  fork: boolean;
  /** For a fork, whether it takes pushes from the base's tokens. */
  maintainerCanModify?: boolean;
  defaultPath: string;
  forcedMergeable?: string | null;
  reviews: Review[];
  threads: Thread[];
  requested: Account[];
  closes: number[];
  stack?: number;
  autoMerge: boolean;
  queued?: { by: Account; at: number };
  merge?: { by: Account; sha: string };
}

export interface Review extends Post {
  pull: Pull;
  state: string;
  sha: string;
  lagging: boolean;
  comments: ReviewComment[];
}

export interface Thread extends Entity {
  pull: Pull;
  path: string;
  original: { start: number; end: number; sha: string };
  /** Where its lines last stood unchanged. */
  current: { start: number; end: number; sha: string };
  outdated: boolean;
  resolvedBy?: Account;
  resolutionReason?: string;
  comments: ReviewComment[];
}

export interface ReviewComment extends Post {
  thread: Thread;
  review: Review;
}

export interface Workflow {
  id: number;
  name: string;
  path: string;
}

/** A check suite, and the workflow run behind it unless another app made it. */
export interface Run extends Entity {
  suiteId: number;
  workflow: Workflow;
  app?: string;
  event: string;
  sha: string;
  branch: string;
  pull?: Pull;
  actor: Account;
  attempts: { startedAt: number; actor: Account; jobs: Job[] }[];
  /** Its workflow's `run-name`. */
  title?: string;
  inputs?: Record<string, string>;
  /** The state of a run without jobs. */
  result?: string;
  updatedAt: number;
}

export interface JobReport {
  result: string;
  log?: string;
  /** The `run:` text of its last step. */
  command?: string;
  log_file?: string;
  expired?: boolean;
  /** It has its conclusion, and still shows as in progress. */
  stuck?: boolean;
  title?: string;
  summary?: string;
  annotations?: { path: string; line: number; message: string; level: string }[];
}

export interface Job extends Entity {
  run: Run;
  attempt: number;
  name: string;
  report: JobReport;
  startedAt: number;
  completedAt?: number;
}

export interface Status extends Entity {
  context: string;
  state: string;
  description?: string;
  url?: string;
}

export interface Artifact extends Entity {
  name: string;
  run: Run;
  zip: Buffer;
  expiresAt: number;
}

export interface CacheEntry {
  id: number;
  key: string;
  version: string;
  ref: string;
  archive?: Buffer;
}
