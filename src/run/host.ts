import type { GitHub } from '../github/client.js';
import type { JournalOptions } from '../journal/journal.js';
import type { StoreFor } from '../journal/store.js';
import type { Log } from '../model/log.js';
import type { Typed } from '../parse/settings.js';
import type { Remote } from '../repair/git.js';
import type { HostEnv } from '../repair/sandbox/environment.js';

/** What an entry point hands to a run: all that differs between a workflow and a terminal. */
export interface Host {
  readonly github: GitHub;
  readonly remote: Remote;
  readonly log: Log;
  readonly storeFor: StoreFor;
  readonly onJournalChange?: JournalOptions['onChange'];
  /** Inputs or flags that beat the settings file. */
  readonly overrides: Typed;
  /** Names this run in the journal. */
  readonly run: string;
  readonly ownWorkflow: string | null;
  readonly agentKey: string | null;
  /** Values that must never be posted, committed or journaled. */
  readonly secrets: readonly string[];
  readonly env: HostEnv;
  readonly temp: string;
  /** Where a Manifest is looked for before the PR's head. */
  readonly workspace: string | null;
}
