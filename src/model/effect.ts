import type { PreparedCommit } from './repair.js';
import type { LineRange } from './snapshot.js';

export type Write =
  | { readonly kind: 'push'; readonly commit: PreparedCommit }
  | { readonly kind: 'reply'; readonly thread: string; readonly body: string }
  | { readonly kind: 'suggest'; readonly body: string; readonly comments: readonly LineComment[] }
  | { readonly kind: 'dispatch'; readonly id: string; readonly order: string }
  | { readonly kind: 'resolve'; readonly thread: string }
  | { readonly kind: 'comment'; readonly body: string }
  | { readonly kind: 'edit-comment'; readonly comment: string; readonly body: string }
  | { readonly kind: 'acknowledge' | 'minimize'; readonly comment: string }
  | { readonly kind: 'request-review'; readonly login: string }
  | { readonly kind: 'rerun'; readonly run: number; readonly jobs: 'all' | 'failed' | number }
  | { readonly kind: 'file-issue'; readonly title: string; readonly body: string }
  | { readonly kind: 'describe'; readonly section: string }
  | { readonly kind: 'edit-description'; readonly body: string }
  | { readonly kind: 'merge'; readonly method: 'squash' | 'merge' | 'rebase' }
  | { readonly kind: 'request-copilot' | 'update-branch' | 'enqueue' | 'delete-branch' | 'ready' };

export interface LineComment extends LineRange {
  readonly path: string;
  readonly body: string;
}

type Trait =
  /** The PR gets a new head. */
  | 'movesHead'
  /** CI or a reviewer starts, and may answer what would otherwise be asked. */
  | 'startsWork'
  /** The PR has changed, so a merge is left to a later run. */
  | 'defersMerge'
  | 'wastedOnOldHead'
  | 'merges'
  /** The status comment lists it under what was done. */
  | 'worthTelling';

const WRITES: Readonly<Record<Write['kind'], readonly Trait[]>> = {
  push: ['worthTelling', 'movesHead', 'startsWork', 'defersMerge'],
  'update-branch': ['worthTelling', 'movesHead', 'startsWork', 'defersMerge'],
  'request-copilot': ['worthTelling', 'wastedOnOldHead', 'startsWork', 'defersMerge'],
  'request-review': ['worthTelling', 'startsWork', 'defersMerge'],
  dispatch: ['worthTelling', 'startsWork'],
  suggest: ['worthTelling'],
  ready: ['worthTelling', 'defersMerge'],
  rerun: ['worthTelling', 'wastedOnOldHead'],
  merge: ['worthTelling', 'merges'],
  enqueue: ['worthTelling', 'merges'],
  'delete-branch': ['worthTelling'],
  reply: ['worthTelling'],
  resolve: ['worthTelling'],
  comment: ['worthTelling'],
  'file-issue': ['worthTelling'],
  describe: ['worthTelling'],
  'edit-description': ['worthTelling', 'defersMerge'],
  'edit-comment': [],
  acknowledge: [],
  minimize: [],
};

/** Takes a write, or the journal's record of one. */
export function hasTrait({ kind }: { kind: string }, trait: Trait): boolean {
  return Object.entries(WRITES).some(([name, traits]) => name === kind && traits.includes(trait));
}

/** The prefix of the keys of writes to the status comment. */
export const STATUS_KEY = 'status:';

/** A write outside an advance, which does not depend on any PR's head. */
export type RepositoryWrite =
  | { readonly kind: 'assign'; readonly issue: string; readonly assignees: readonly string[] }
  | { readonly kind: 'edit-issue'; readonly issue: number; readonly body: string }
  | { readonly kind: 'label'; readonly pr: number; readonly label: string }
  | ({ readonly kind: 'open-pr' } & NewPr);

export interface NewPr {
  readonly title: string;
  readonly body: string;
  /** As `owner:branch`. */
  readonly head: string;
  readonly base: string;
  readonly draft: boolean;
}

/** One write, as data. A rule proposes it only until GitHub shows its result, called its witness. */
export interface Effect {
  readonly write: Write;
  /** The journal records this key, so that the write is not repeated while GitHub lags behind. */
  readonly key: string;
  /** The head that the write assumes. */
  readonly head: string;
  /** An imperative phrase, such as "rerun CI / test". */
  readonly summary: string;
  /** Where the evidence for it is. */
  readonly link?: string;
}

export interface Outcome {
  /** `unknown` means that the response was lost, so only a later read can tell what happened. */
  readonly outcome: 'done' | 'shadowed' | 'refused' | 'head-moved' | 'unknown';
  readonly detail: string;
  readonly cause?: 'quota';
}
