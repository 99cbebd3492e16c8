import type { GitHub } from '../github/client.js';
import type { JournalOptions } from '../journal/journal.js';
import type { StoreFor } from '../journal/store.js';
import type { Log } from '../model/log.js';
import type { Settings } from '../model/settings.js';
import { digest } from '../text/digest.js';
import { type Secret, secretsIn } from '../text/secrets.js';
import type { Remote } from '../work/checkout/git.js';
import type { HostEnv } from '../work/sandbox/environment.js';
import { resolveSettings, type Typed } from './settings/settings.js';

/** What an entry point hands to a run: all that differs between a workflow and a terminal. */
export interface Host {
  readonly github: GitHub;
  readonly remote: Remote;
  readonly log: Log;
  readonly storeFor: StoreFor;
  readonly onJournalChange?: JournalOptions['onChange'];
  /** Inputs or flags that take precedence over the settings file. */
  readonly overrides: Typed;
  /** Names this run in the journal. */
  readonly run: string;
  readonly ownWorkflow: string | null;
  readonly ownWorkflowName?: string;
  /** The id of this job in that workflow. */
  readonly job?: string;
  readonly agentKey: string | null;
  /** False in a job that lacks the project's tools. */
  readonly mayRunCode?: boolean;
  /** Values that must never be posted, committed or journaled. `adoptSettings` adds to them. */
  readonly secrets: Secret[];
  readonly env: HostEnv;
  readonly temp: string;
  /** Where a Manifest is looked for before the PR's head. */
  readonly workspace: string | null;
}

/** Resolves the settings, and adds the values that `pass-env` names to the host's secrets. */
export function adoptSettings(
  host: Pick<Host, 'overrides' | 'env' | 'secrets'>,
  file: string | null,
): Settings {
  const settings = resolveSettings(file, host.overrides);
  adoptSecrets(host, settings);
  return settings;
}

export function adoptSecrets(
  { env, secrets }: Pick<Host, 'env' | 'secrets'>,
  settings: Settings,
): void {
  const passed = Object.entries(env).filter(([name]) => settings['pass-env'].includes(name));
  const known = new Set(secrets.map((secret) => digest(secret)));
  secrets.push(
    ...passed
      .flatMap(([name, value]) => secretsIn(name, value))
      .filter((secret) => !known.has(digest(secret))),
  );
}
