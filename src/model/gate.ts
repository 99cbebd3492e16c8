import type { Obstacle, PreparedRepair } from './attempt.js';
import type { Effect, Write } from './effect.js';
import type { Note } from './entry.js';
import type { Finding } from './finding.js';
import type { Need, WatchedNeed } from './need.js';
import type { Repair } from './repair.js';
import type { Concern } from './status.js';

export type Answer = 'fix' | 'plan' | 'drop' | 'accept' | 'merge' | 'retry' | 'resume' | 'pause';

/** What a question is about. Its id is made from this text, so a topic is never renamed. */
// prettier-ignore
export type Topic =
  | 'unread' | 'head-lags' | 'mergeability' | 'conflict' | 'update-branch' | 'blocked' | 'required-red' | 'dead-base'
  | 'hidden-base' | 'empty'
  | 'checks-gone' | 'ci-held' | 'ci-hangs' | 'untested' | 'skipped-jobs' | 'signing'
  | 'review-rounds' | 'merge-unreviewed' | 'go-ahead' | 'fork-unapproved' | 'agent-review' | 'manifest-missing'
  | 'queue-token' | 'merge-token' | 'workflows-permission' | 'cloud-token' | 'cloud-agent-failed' | 'cloud-agent-hangs'
  | `${'check' | 'cancelled' | 'run' | 'run-hangs' | 'base-break' | 'missing'}:${string}`
  | `${'finding' | 'changes' | 'unlisted' | 'unreadable' | 'gate' | 'cloud-commit' | 'patch' | 'taken-off'}:${string}`
  | `${'depends' | 'ejected'}:${number}`
  | `obstacle:${Obstacle['what']}`
  | `write:${Write['kind']}:${string}`
  | `${string}:${ReviewTrouble}`;

/** What can be wrong with a bot's review. In a topic it follows the bot's id. */
export type ReviewTrouble =
  'run' | 'silent' | 'error' | 'quota' | 'refusal' | 'doubt' | 'partial' | 'rounds';

export interface Question {
  readonly id: string;
  /** The question returns with every push, so people are notified of it only once. */
  readonly everyHead: boolean;
  /** What stays the same when a push gives it a new id. People are notified once for each cause. */
  readonly cause?: string;
  readonly ask: string;
  readonly answers: readonly Answer[];
  /** For a fork, the commit that a `fix` must name to count as consent. */
  readonly commit?: string;
  /** The PR's author may not give commands, so a maintainer has to answer. */
  readonly forMaintainers?: boolean;
  /** False when GitHub has already told the author, and babysit-pr never tried. */
  readonly mention: boolean;
  /** What it shows, and since when. An `accept` from before that time does not cover it. */
  readonly shows: readonly { readonly of: string; readonly at: number }[];
}

/** What any verdict may carry. All text is plain, and is escaped where it is shown. */
export interface Details {
  /** The check, finding or Manifest gate that it is about. */
  readonly subject?: string;
  readonly link?: string | null;
  /** Verbatim output, such as a log excerpt. */
  readonly evidence?: string;
  /** The posts that its question quotes. */
  readonly quotes?: readonly Finding[];
  /** Set where a person must be able to read all of the evidence. It says where, if a comment cannot hold it. */
  readonly inFull?: { readonly url?: string };
  /** A rejected patch, for a person to apply. */
  readonly patch?: string;
  readonly concern?: Concern;
  readonly finding?: Finding;
  readonly since?: number;
  /** When time alone changes the verdict. */
  readonly until?: number;
  /** Facts outside the PR whose change makes another advance due. */
  readonly watch?: readonly WatchedNeed[];
  /** What later rules must not change while this gate is open. */
  readonly blocks?: 'branch' | 'model';
  /** When a writer's command asked for this work. A PR that is not selected gets no other. */
  readonly commandedAt?: number;
  /** Why a `/babysit fix` of it cannot be carried out, and what would allow it. */
  readonly unfixable?: string;
  /** What the journal should remember. */
  readonly note?: Note;
}

export type Verdict = Details & { readonly reason: string } & (
    | { readonly verdict: 'passed'; readonly accepted?: Question }
    /**
     * `whoseMove` is null when the next move is babysit-pr's own. Any change of the PR ends a wait, and so
     * do `until` and `watch`.
     */
    | { readonly verdict: 'waiting'; readonly whoseMove: string | null }
    /** A fact is missing. `need` is set if it takes a command or a model to find it out. */
    | { readonly verdict: 'unknown'; readonly need?: Need }
    | { readonly verdict: 'needs-human'; readonly whoseMove: string; readonly question: Question }
    | {
        readonly verdict: 'actionable';
        /** Each is performed only if the one before it was. */
        readonly effects: readonly Effect[];
        readonly repair?: Repair;
        /** A held patch that a writer has accepted. */
        readonly release?: { readonly id: string; readonly repair: PreparedRepair };
      }
  );

/** One condition of readiness. */
export type Gate = Verdict & { readonly name: GateName };

export type GateName =
  | 'Reading'
  | 'Draft'
  | 'Merge queue'
  | 'Cloud agent'
  | 'Depends on'
  | 'Turn'
  | 'Last fix'
  | 'Repair job'
  | 'Conflicts'
  | 'Change'
  | 'CI'
  | 'Required checks'
  | 'Findings'
  | 'Manifest'
  | 'Agent review'
  | 'Tools'
  | BotName
  | 'Reviews'
  | 'Remarks'
  | 'Hold'
  | 'Branch rules'
  | 'Up to date'
  | 'Merge';

/** A review bot's gate bears its name. */
export type BotName =
  'Copilot' | 'CodeRabbit' | 'Bugbot' | 'Codex' | 'Claude' | 'Greptile' | 'Gemini' | 'Sourcery';
