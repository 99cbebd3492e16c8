import { toolingOf } from '../../decide/repair/tooling.js';
import { Journal, startedName } from '../../journal/journal.js';
import { provenanceOf, type Store } from '../../journal/store.js';
import { type Attempt, tryOf } from '../../model/attempt.js';
import type { Decision } from '../../model/decision.js';
import type { Entry } from '../../model/entry.js';
import { messageOf, Outage, UserError } from '../../model/errors.js';
import type { Repair } from '../../model/repair.js';
import { entriesOf } from '../../record/memory.js';
import type { Advance } from './parts.js';
import { writeStatusComment } from './status-comment.js';

const DIED = 'its run ended before the repair did';

/**
 * Puts model work on record before it starts. That shows that its cost can be recorded too, and
 * lets a later run count a repair whose runner was lost. The record is a document of its own,
 * since a workflow run can upload each name only once, and an idle run need not read it.
 */
export class PaidWork {
  private lost: Entry[] | undefined;
  private isOnRecord = false;

  constructor(private readonly run: Advance) {}

  /** False if something came to light that calls for a new decision. */
  async mayStart(decision: Decision, repairs: readonly Repair[]): Promise<boolean> {
    if (this.isOnRecord) return true;
    const { run } = this;
    let problem = 'The journal is turned off.';
    if (run.settings.journal !== 'none') {
      if (!this.lost) {
        this.lost = await this.attemptsOfLostRuns();
        for (const attempt of this.lost) run.journal.append(attempt, run.host.github.now);
        if (this.lost.length > 0) return false;
      }
      try {
        await this.save(this.lost, repairs);
        return (this.isOnRecord = true);
      } catch (error) {
        problem = `The journal cannot be saved: ${messageOf(error)}`;
      }
    }
    this.isOnRecord = run.settings.mode === 'live' && (await writeStatusComment(run, decision));
    if (!this.isOnRecord) {
      run.obstruct(
        'journal',
        `No model was called, since its cost could not be recorded. ${problem}`,
      );
    }
    return false;
  }

  /** Counts a repair that ended in an error, unless GitHub or the settings stopped it before any call. */
  countDeath(repairs: readonly Repair[], error: unknown): void {
    const { journal, host, record } = this.run;
    const ours = journal.entries.filter(({ run }) => run === host.run);
    const isOutside = error instanceof Outage || error instanceof UserError;
    if (isOutside && entriesOf(ours, 'model-call').length === 0) return;
    const settled = entriesOf(ours, 'attempt').filter(
      ({ tool, result }) => result === 'fixed' || (tool === 'agent' && result !== 'rejected'),
    );
    this.deathsOf(repairs)
      .filter(({ item }) => !settled.some((tried) => tried.item === item))
      .forEach(record);
  }

  private open(store: Store): Promise<Journal> {
    const {
      host,
      pr: { snapshot },
    } = this.run;
    const pr = snapshot.pr.number;
    const options = { store, pr, repo: snapshot.repo, secrets: host.secrets };
    return new Journal({ ...options, name: startedName(pr) }, provenanceOf(snapshot)).open();
  }

  /** A run that neither ended nor recorded the agent's attempt has died. */
  private async attemptsOfLostRuns(): Promise<Entry[]> {
    const { journal, host, settings } = this.run;
    const started = await this.open(host.storeFor(settings));
    const accounted = new Set(
      journal.entries
        .filter(
          (entry) => entry.type === 'run' || (entry.type === 'attempt' && entry.tool === 'agent'),
        )
        .map(({ run }) => run),
    );
    return entriesOf(started.entries, 'attempt').filter(({ run }) => !accounted.has(run));
  }

  /** The earlier deaths are carried along, since this run may be lost too. */
  private async save(lost: readonly Entry[], repairs: readonly Repair[]): Promise<void> {
    const { host, pr, settings } = this.run;
    const started = await this.open({ ...host.storeFor(settings), copies: () => [] });
    for (const attempt of lost) started.append(attempt);
    const [head, shadow] = [pr.snapshot.head.sha, settings.mode === 'shadow'];
    const stamp = { at: host.github.now, run: host.run, head, shadow };
    // A judgment has no attempts, and the document is saved only if it has changed.
    const facts = repairs.length > 0 ? this.deathsOf(repairs) : [{ type: 'first-sight' } as const];
    for (const fact of facts) started.append({ ...stamp, ...fact });
    await started.save();
  }

  private deathsOf(repairs: readonly Repair[]): Attempt[] {
    const tooling = toolingOf(this.run.settings);
    return repairs.map(({ item }) => ({
      type: 'attempt',
      ...tryOf(item, 'agent', 'rejected', { reason: DIED }),
      tooling,
      commit: null,
    }));
  }
}
