import type { GitHub } from '../github/client.js';
import { QuotaSpent, RateLimited, Refusal } from '../github/failures.js';
import { WRITES_PER_READ } from '../github/pace.js';
import { dispatchRepair } from '../github/repair-runs.js';
import { type OpenedPr, sendRepositoryWrite } from '../github/repository-writes.js';
import { CHECK_TIMED_OUT, sendWrite } from '../github/writes.js';
import type { Effect, Outcome, RepositoryWrite, Write } from '../model/effect.js';
import type { Fact } from '../model/entry.js';
import { Outage } from '../model/errors.js';
import type { Log } from '../model/log.js';
import type { Settings } from '../model/settings.js';
import type { Snapshot } from '../model/snapshot.js';
import { verbatim, visibleText } from '../report/preview.js';
import type { Secret } from '../text/secrets.js';
import type { Clone } from '../work/checkout/clone.js';
import type { Remote } from '../work/checkout/git.js';
import type { HostEnv } from '../work/sandbox/environment.js';
import { push } from './push.js';
import { withoutSecrets } from './without-secrets.js';

export interface PerformerOptions {
  readonly github: GitHub;
  readonly shadow: boolean;
  readonly secrets: readonly Secret[];
  readonly log: Log;
  readonly remote?: Remote;
  readonly env?: HostEnv;
  /** Only an advance pushes, and has a journal. */
  readonly clone?: () => Promise<Clone>;
  readonly record?: (fact: Fact) => void;
}

export interface Performed extends Outcome {
  readonly effect: Effect;
}

/** GitHub's messages for a race with another writer, which the next run can retry. */
const TRY_AGAIN = /base branch was modified|already running/i;

const HEAD_MOVED = /expected head sha|head branch was modified/i;

/** Every write of an advance goes through here, to be checked, sent or shadowed, and recorded. */
export class Performer {
  readonly performed: Performed[] = [];

  constructor(private readonly options: PerformerOptions) {}

  /** No write is proposed twice in one run, even if it failed. */
  hasTried({ key }: Effect): boolean {
    return this.performed.some(({ effect }) => effect.key === key);
  }

  /** The writes that were made, or may have been. */
  get made(): Write[] {
    return this.performed
      .filter(({ outcome }) => outcome !== 'refused' && outcome !== 'head-moved')
      .map(({ effect }) => effect.write);
  }

  /** A chain stops at its first write that fails. Chains that paced writes delay too long are left untried. */
  async performAll(chains: readonly (readonly Effect[])[], snapshot: Snapshot): Promise<void> {
    const { pace } = this.options.github;
    const limit = pace.writes + WRITES_PER_READ;
    for (const chain of chains) {
      if (pace.writes >= limit) return;
      for (const effect of chain) {
        const { outcome } = await this.perform(effect, snapshot);
        if (outcome !== 'done' && outcome !== 'shadowed') break;
      }
    }
  }

  async perform(effect: Effect, snapshot: Snapshot): Promise<Outcome> {
    const result = await this.attempt(effect, snapshot);
    const { outcome } = result;
    if (outcome !== 'head-moved') {
      const { key, summary, link, write } = effect;
      this.options.record?.({
        type: 'effect',
        kind: write.kind,
        key,
        summary,
        link,
        ...result,
        outcome,
      });
    }
    return result;
  }

  /** Writes without a journal entry. The status comment needs none, because it can be read back. */
  async attempt(proposed: Effect, snapshot: Snapshot): Promise<Outcome> {
    const { secrets, log } = this.options;
    const effect = { ...proposed, write: withoutSecrets(proposed.write, secrets) };
    const outcome = await this.send(effect, snapshot).catch(outcomeOfFailure);
    if (['refused', 'unknown'].includes(outcome.outcome)) {
      log.warn(`Could not ${effect.summary}: ${outcome.detail}`);
    }
    this.performed.push({ ...outcome, effect });
    return outcome;
  }

  private async send({ write, head, summary }: Effect, snapshot: Snapshot): Promise<Outcome> {
    const { github, shadow, log, clone, remote, env = {} } = this.options;
    if (head !== snapshot.head.sha) return { outcome: 'head-moved', detail: snapshot.head.sha };
    if (shadow) {
      log.info(`Shadow mode: would ${summary}.\n${verbatim(write)}`);
      return { outcome: 'shadowed', detail: verbatim(write) };
    }
    log.info(`Going to ${summary}.${write.kind === 'reply' ? `\n${visibleText(write)}` : ''}`);
    return despiteTimeouts(async () => {
      if (write.kind === 'push') {
        if (!clone || !remote) throw new Error('A push takes a clone.');
        return push({ github, snapshot, commit: write.commit, clone: await clone(), remote, env });
      }
      if (write.kind === 'dispatch') {
        return { outcome: 'done', detail: await dispatchRepair(github, snapshot, write) };
      }
      await sendWrite(github, snapshot, write);
      return { outcome: 'done', detail: '' };
    });
  }
}

const MAX_TRIES = 3;

/** A refusal changed nothing, and each try is pinned to the same head, so it is safe to send again. */
async function despiteTimeouts(send: () => Promise<Outcome>): Promise<Outcome> {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof Refusal && CHECK_TIMED_OUT.test(error.message))) throw error;
    }
  }
  throw new Refusal(422, `GitHub's check for changed workflows timed out ${MAX_TRIES} times.`);
}

function outcomeOfFailure(error: unknown): Outcome {
  if (error instanceof Refusal) {
    if (HEAD_MOVED.test(error.message)) return { outcome: 'head-moved', detail: '' };
    return {
      outcome: TRY_AGAIN.test(error.message) ? 'unknown' : 'refused',
      detail: error.message,
      cause: error instanceof QuotaSpent ? 'quota' : undefined,
    };
  }
  if (error instanceof Outage && !(error instanceof RateLimited)) {
    return { outcome: 'unknown', detail: error.message };
  }
  throw error;
}

/** Sends a write outside an advance. There is no journal to record a refusal, so it is thrown. */
export async function writeToRepository(
  { github, secrets }: Pick<PerformerOptions, 'github' | 'secrets'>,
  { mode }: Settings,
  write: RepositoryWrite,
): Promise<{ shadowed: boolean; opened?: OpenedPr }> {
  if (mode === 'shadow') return { shadowed: true };
  const opened = await sendRepositoryWrite(github, withoutSecrets(write, secrets));
  return { shadowed: false, opened };
}
