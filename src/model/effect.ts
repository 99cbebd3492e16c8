import type { PreparedCommit } from './repair.js';

export type Write =
  | { readonly kind: 'push'; readonly commit: PreparedCommit }
  | { readonly kind: 'reply'; readonly thread: string; readonly body: string }
  | { readonly kind: 'resolve'; readonly thread: string }
  | { readonly kind: 'comment'; readonly body: string }
  | { readonly kind: 'edit-comment'; readonly comment: string; readonly body: string }
  | { readonly kind: 'acknowledge' | 'minimize'; readonly comment: string }
  | { readonly kind: 'request-review'; readonly login: string }
  | { readonly kind: 'rerun'; readonly run: number; readonly jobs: 'all' | 'failed' | number }
  | { readonly kind: 'file-issue'; readonly title: string; readonly body: string }
  | { readonly kind: 'describe'; readonly section: string }
  | { readonly kind: 'merge'; readonly method: 'squash' | 'merge' | 'rebase' }
  | { readonly kind: 'request-copilot' | 'update-branch' | 'enqueue' | 'delete-branch' | 'ready' };

/** One write, as data. A rule proposes it only while GitHub shows no witness of it. */
export interface Effect {
  readonly write: Write;
  /** The journal remembers it, which covers the time until GitHub shows the witness. */
  readonly key: string;
  /** The head that the write assumes. */
  readonly head: string;
  /** An imperative phrase, such as "rerun CI / test". */
  readonly summary: string;
}

export interface Outcome {
  /** `unknown`: the answer was lost, so only a witness can tell. */
  readonly outcome: 'done' | 'shadowed' | 'refused' | 'head-moved' | 'unknown';
  readonly detail: string;
}
