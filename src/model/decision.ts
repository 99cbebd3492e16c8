import type { PreparedRepair } from './attempt.js';
import type { Effect } from './effect.js';
import type { Note } from './entry.js';
import type { Gate } from './gate.js';
import type { RepairJob } from './job.js';
import type { Look } from './look.js';
import type { Manifest } from './manifest.js';
import type { Need } from './need.js';
import type { CiJob } from './proof.js';
import type { PrRecord, Written } from './record.js';
import type { Repair } from './repair.js';

/** Why an advance looks at this PR. */
export type Origin =
  /** It is the PR of the event. */
  | { readonly by: 'event' }
  /** The `pr` input gives it, which may be a person's choice or a sweep's. */
  | { readonly by: 'input'; readonly dispatched: boolean }
  /** A person named it, at a terminal or in a dispatch. By default, just now. */
  | {
      readonly by: 'person';
      readonly at?: number;
      /** A workflow's token sent the dispatch, as the repair job does when it ends. */
      readonly viaWorkflow?: boolean;
    };

/** What people have allowed on this PR. */
export interface Consent {
  readonly work: 'all' | 'commands' | 'none';
  readonly merge: boolean;
  /** When the selecting label was taken off, which withdrew the commands before it. */
  readonly withdrawnAt: number;
  /** Whether a writer has let the very code of a fork's head be run. */
  readonly forkCode: boolean;
}

/** What may be done with a PR, by where its code comes from. */
export interface Rights {
  /** That covers the model too, which runs the code's tests. */
  readonly mayRunCode: boolean;
  /** Where code may be run and this is false, a fix is given to the author. */
  readonly mayPush: boolean;
  /** Only writers can push to the branch, so its trailers are ours and its Manifest is a writer's. */
  readonly trustsBranch: boolean;
  /** The branch is Dependabot's or Renovate's. */
  readonly isDependencyPr: boolean;
  /** Code and the model run in the repair job. */
  readonly worksApart: boolean;
}

/** What the rules decide from one snapshot. Needs are met first, then repairs, then effects. */
export interface Decision {
  readonly gates: readonly Gate[];
  readonly needs: readonly Need[];
  readonly repairs: readonly Repair[];
  /** The jobs that are to verify a review fix, the quickest first. */
  readonly greenJobs: readonly CiJob[];
  /** A held patch that is now to be pushed, in place of any new repair. */
  readonly release: PreparedRepair | null;
  /** A repair job whose result is to be fetched before anything else is done. */
  readonly endedJob: RepairJob | null;
  /** Independent chains. Within one, each effect depends on the one before it. */
  readonly effects: readonly (readonly Effect[])[];
  /** Mentions and their withdrawal, which wait until all other work is done. */
  readonly closing: readonly Effect[];
  readonly notes: readonly Note[];
  readonly manifest: Manifest | null;
  readonly protectedPaths: readonly string[];
  readonly reviewRound: number;
  /** Whether the settings select the PR, or a writer has given it a new command. */
  readonly wanted: boolean;
  readonly consent: Consent;
  readonly rights: Rights;
  readonly paused: boolean;
  /** Whether the next move is babysit-pr's own. */
  readonly ourMove: boolean;
  readonly statusComment: { readonly id: string; readonly body: string } | null;
  /** Two advances at once have each left a status comment. */
  readonly postedTwice: boolean;
  /** The last writes that are worth telling of. */
  readonly done: readonly Written[];
  /** Our last commit, while it is on the PR. */
  readonly lastFix: PrRecord['lastFix'];
  readonly lastLook: Look | null;
  readonly look: Look;
  /** The record with that look folded in. */
  readonly record: PrRecord;
}
