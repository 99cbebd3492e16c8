import type { Command } from '../../model/command.js';
import type { Consent, Origin } from '../../model/decision.js';
import type { Note } from '../../model/entry.js';
import type { UserError } from '../../model/errors.js';
import type { Finding } from '../../model/finding.js';
import type { Gate, GateName, Verdict } from '../../model/gate.js';
import type { Manifest } from '../../model/manifest.js';
import type { Marker } from '../../model/marker.js';
import type { Answers, Need, NeedArgs, NeedKind } from '../../model/need.js';
import type { PrRecord } from '../../model/record.js';
import type { Settings } from '../../model/settings.js';
import type { Comment, Snapshot, Thread } from '../../model/snapshot.js';
import type { Memory } from '../../record/memory.js';

export interface Inputs {
  readonly snapshot: Snapshot;
  readonly memory: Memory;
  readonly settings: Settings;
  /** By default the PR is evaluated as if a person had named it. */
  readonly origin?: Origin;
}

export interface Sources extends Omit<Inputs, 'memory'> {
  /** Names this run in the record. */
  readonly run: string;
  readonly isJournalOpen: boolean;
  /** The answer to a need if it is at hand. Nothing is fetched for it. */
  readonly peek: (need: Need) => unknown;
  /** Returns the answer to a need. If there is none yet, it records the need for the run to meet. */
  readonly know: <K extends NeedKind>(kind: K, args: NeedArgs[K]) => Answers[K] | undefined;
}

/** All that a rule may look at. */
export interface RuleContext extends Sources {
  readonly ownComments: readonly OwnComment[];
  readonly commands: readonly AuthorisedCommand[];
  readonly consent: Consent;
  readonly findings: readonly Finding[];
  readonly manifest: ManifestSource;
  /** All that a rule knows of earlier runs. */
  readonly record: PrRecord;
  readonly headSince: number;
  /** The loop limits count from here. */
  readonly resumedAt: number;
  /** Whatever was refused or blocked before this time is tried again. */
  readonly retriedAt: number;
  /** The gates of the rules before this one. */
  readonly earlier: readonly Gate[];
}

export interface Rule {
  readonly name: GateName;
  /** No verdict means that the rule does not apply. */
  readonly evaluate: (context: RuleContext) => readonly Verdict[];
}

/** The last moment that can have started checks and reviews: a push, or what makes workflows run again. */
export function lastTriggeredAt({ snapshot, headSince }: RuleContext): number {
  const triggers = snapshot.events.filter(({ kind }) =>
    ['ready-for-review', 'reopened', 'base-changed', 'force-pushed'].includes(kind),
  );
  return Math.max(headSince, snapshot.pr.createdAt, ...triggers.map(({ at }) => at));
}

/** A comment that babysit-pr wrote. */
export interface OwnComment<K extends Marker['kind'] = Marker['kind']> {
  readonly marker: Extract<Marker, { kind: K }>;
  readonly comment: Comment;
}

/** A command that counts: a writer gave it. */
export type AuthorisedCommand = Command & {
  readonly comment: Comment;
  readonly thread: Thread | null;
};

export interface ManifestSource {
  /** Null while it is being read, or when `missing`. */
  readonly manifest: Manifest | null;
  /** Null when the Manifest was synthesized from the PR. */
  readonly path: string | null;
  readonly missing: boolean;
  /** Why it cannot be read. It fails the run only once the PR is known not to be paused. */
  readonly error?: UserError;
  readonly notes: readonly Note[];
}
