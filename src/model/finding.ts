import type { Actor } from './actor.js';
import type { Thread } from './snapshot.js';

/** One review point, from a thread, a review's body or the agent's own review. */
export interface Finding {
  /** From its content and file, so that it is the same when raised again. */
  readonly id: string;
  /** Tells this raising of it from every other. */
  readonly source: string;
  readonly author: Actor;
  readonly path: string | null;
  readonly line: number | null;
  readonly text: string;
  readonly at: number;
  /** For one with no thread, when its point was first raised. */
  readonly firstAt?: number;
  readonly url: string;
  readonly thread: Thread | null;
  /** Why it is a person's to decide, such as work out of bounds. */
  readonly objection: { readonly reason: string; readonly ask: string } | null;
}
