import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Inputs } from '../../decide/core/context.js';
import { decide } from '../../decide/decide.js';
import { toolingOf } from '../../decide/repair/tooling.js';
import { Performer } from '../../effects/perform.js';
import { Journal } from '../../journal/journal.js';
import { provenanceOf } from '../../journal/store.js';
import type { Obstacle } from '../../model/attempt.js';
import type { Decision } from '../../model/decision.js';
import type { Cost, Fact } from '../../model/entry.js';
import { messageOf, type UserError } from '../../model/errors.js';
import type { Settings } from '../../model/settings.js';
import { recall } from '../../record/memory.js';
import type { Clone } from '../../work/checkout/clone.js';
import { Deadline } from '../../work/limits.js';
import type { Worker } from '../../work/worker.js';
import type { Host } from '../host.js';
import type { NeedTable } from '../meet.js';
import type { PrState, ReadPr } from './read-pr.js';

/** The parts of one advance. Most runs find nothing to do, so each costly part is made on first use. */
export class Advance {
  readonly host: Host;
  readonly settings: Settings;
  readonly settingsError: UserError | undefined;
  readonly pr: PrState;
  readonly journal: Journal;
  readonly performer: Performer;
  readonly deadline = new Deadline();
  private openClone: Clone | undefined;
  private openWorker: Worker | undefined;
  private table: NeedTable | undefined;
  private decided: { state: unknown[]; decision: Decision } | undefined;

  constructor(private readonly read: ReadPr) {
    const { host, settings, pr } = read;
    [this.host, this.settings, this.settingsError, this.pr] = [
      host,
      settings,
      read.settingsError,
      pr,
    ];
    const { snapshot } = pr;
    const options = {
      store: host.storeFor(settings, snapshot),
      repo: snapshot.repo,
      pr: snapshot.pr.number,
      secrets: host.secrets,
      onChange: host.onJournalChange,
    };
    this.journal = new Journal(options, provenanceOf(snapshot));
    this.performer = new Performer({
      ...host,
      shadow: settings.mode === 'shadow',
      record: this.record,
      clone: () => this.clone(),
    });
  }

  readonly record = (fact: Fact): void => {
    const { host, pr, settings } = this;
    this.journal.append({
      at: host.github.now,
      run: host.run,
      head: pr.snapshot.head.sha,
      shadow: settings.mode === 'shadow',
      ...fact,
    });
  };

  /** Records what stopped the work. It holds until a `retry`, a new head or other settings. */
  obstruct(what: Obstacle['what'], reason: string, output = ''): void {
    this.record({ type: 'obstacle', what, reason, output, tooling: toolingOf(this.settings) });
  }

  get inputs(): Inputs {
    const {
      host: { run, secrets },
      settings,
      journal,
      pr: { snapshot, liveAnswers },
    } = this;
    const entries = journal.isOpen ? journal.entries : null;
    return {
      snapshot,
      settings,
      origin: this.read.origin,
      memory: recall({ run, secrets, entries, liveAnswers, shadow: settings.mode === 'shadow' }),
    };
  }

  /** The decision on what is known now. It is only made again when that has changed. */
  decide(): Decision {
    const { pr, journal } = this;
    const state = [pr.snapshot, pr.liveAnswers.size, journal.found, journal.entries.length];
    if (this.decided?.state.every((part, index) => part === state[index])) {
      return this.decided.decision;
    }
    return (this.decided = { state, decision: decide(this.inputs) }).decision;
  }

  async needs(): Promise<NeedTable> {
    return (this.table ??= (await import('./needs.js')).advanceNeeds({
      ...this.read,
      clone: () => this.clone(),
    }));
  }

  /** The clone from which commits are made and pushed. The PR's code never runs near it. */
  async clone(): Promise<Clone> {
    const { temp, remote, env } = this.host;
    const { Clone } = await import('../../work/checkout/clone.js');
    return (this.openClone ??= await new Clone(
      await mkdtemp(join(temp, 'babysit-pr-')),
      remote,
      env,
    ).init());
  }

  async worker(): Promise<Worker> {
    const { temp, remote, env: hostEnv, agentKey, secrets, log } = this.host;
    const { Worker } = await import('../../work/worker.js');
    return (this.openWorker ??= new Worker({
      temp,
      remote,
      hostEnv,
      agentKey,
      secrets,
      log,
      deadline: this.deadline,
    }));
  }

  async close({
    status,
    reason,
    cost,
  }: {
    status: string;
    reason: string;
    cost: Cost;
  }): Promise<void> {
    const { journal, host } = this;
    try {
      if (journal.changed || this.performer.performed.length > 0 || status === 'failed') {
        await journal.open();
        this.record({ type: 'run', status, reason, cost });
      }
      await journal.save();
    } catch (error) {
      host.log.warn(
        `The journal was not saved, so the next run starts from GitHub: ${messageOf(error)}`,
      );
    }
    await this.dispose();
  }

  async dispose(): Promise<void> {
    await this.openWorker?.dispose();
    if (this.openClone) await rm(this.openClone.folder, { recursive: true, force: true });
  }
}
