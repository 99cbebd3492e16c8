import type { Actor } from './actor.js';
import type { Reading } from './reading.js';
import type { Thread } from './snapshot.js';
import type { Words } from './statement.js';

/** One thing that was said about the PR and wants an answer. */
export interface Finding extends Words {
  /** Set for a post outside threads: a request for changes, `/babysit fix TEXT`, a remark, or "do not merge". */
  readonly kind?: 'changes' | 'request' | 'remark' | 'hold';
  /** Derived from the text and the file, so that a repeated finding keeps its id. */
  readonly id: string;
  /** The head that a bot was reviewing. */
  readonly round?: string;
  /** Identifies this occurrence among the repeats of the same finding. */
  readonly source: string;
  readonly author: Actor;
  /** The person who has last spoken up in a bot's thread, which makes it theirs. */
  readonly joinedBy?: Actor;
  /** What the model took a remark or a hold for. A request still stops a merge as any remark does. */
  readonly readAs?: Reading['as'];
  /** For a remark, the id of its post. */
  readonly post?: string;
  readonly path: string | null;
  readonly line: number | null;
  readonly at: number;
  /** When a finding without a thread was first raised. */
  readonly firstAt?: number;
  readonly url: string;
  readonly thread: Thread | null;
  /** Why a person must decide, for example because the fix is out of bounds. */
  readonly objection: { readonly reason: string; readonly ask: string } | null;
}

/** A remark goes to no model and gets no reply, unless a command takes it up as a finding. */
export function isRemark({ kind }: Finding): boolean {
  return kind === 'remark' || kind === 'hold';
}

/** Whether a bot raised it, and no person has taken it up. */
export function isBotsAlone({ author, joinedBy }: Finding): boolean {
  return author.bot && !joinedBy;
}
