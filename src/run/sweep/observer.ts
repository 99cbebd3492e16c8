import type { Inputs } from '../../decide/core/context.js';
import { decide } from '../../decide/decide.js';
import { editsWorkflow } from '../../decide/merge/token.js';
import { differsByBlock, digestOfWatched, isCurrent } from '../../decide/status/look.js';
import { asUntended } from '../../decide/status/summary.js';
import { foreseesWork } from '../../decide/sweep/foresee.js';
import type { SnapshotReader } from '../../github/snapshot.js';
import { Journal } from '../../journal/journal.js';
import { type Provenance, provenanceOf } from '../../journal/store.js';
import type { Decision } from '../../model/decision.js';
import type { Entry } from '../../model/entry.js';
import { UserError } from '../../model/errors.js';
import type { Look } from '../../model/look.js';
import { type Answers, type Need, NEEDS } from '../../model/need.js';
import type { Settings } from '../../model/settings.js';
import type { Snapshot } from '../../model/snapshot.js';
import type { StatusSummary } from '../../model/status.js';
import type { Row } from '../../model/sweep.js';
import { entriesOf, needKey, recall } from '../../record/memory.js';
import { digest } from '../../text/digest.js';
import type { Host } from '../host.js';
import { decideAndLearn, meet, type NeedTable } from '../meet.js';

export interface Observation {
  readonly decision: Decision;
  /** The last advance's look, if the PR has not changed since. */
  readonly current: Look | null;
  readonly standing: StatusSummary;
  /** The sweep's settings, overridden by those that the last advance recorded. */
  readonly settings: Settings;
  readonly foreseesWork: () => boolean;
}

/** The stamp of an entry that the sweep supplies from its own state. */
const NO_RUN = { run: '', shadow: false };

/** Evaluates PRs by the same rules as an advance, but without logs, a clone or a model. */
export class Observer {
  private readonly answers = new Map<string, unknown>();

  constructor(
    private readonly host: Host,
    private readonly settings: Settings,
    private readonly needs: NeedTable,
    private readonly reader: SnapshotReader,
  ) {}

  async observe(snapshot: Snapshot, firstSight: Row['head']): Promise<Observation> {
    const entries: Entry[] = firstSight
      ? [{ type: 'first-sight', head: firstSight.sha, at: firstSight.since, ...NO_RUN }]
      : [];
    let decision = await this.decision(snapshot, entries, this.settings);
    if (this.settings.mode === 'shadow' && decision.wanted) {
      const journal = await this.journalOf(snapshot.pr.number, provenanceOf(snapshot));
      entries.push(...entriesOf(journal.entries, 'receipt'));
      decision = await this.decision(snapshot, entries, this.settings);
    }
    // Under other inputs than its advance had, no look would ever look current.
    const settings = {
      ...this.settings,
      ...decision.lastLook?.settings,
    };
    if (digest(settings) !== digest(this.settings)) {
      decision = { ...(await this.decision(snapshot, entries, settings)), wanted: decision.wanted };
    }
    const last = decision.lastLook;
    const current =
      last &&
      isCurrent(last, decision.look, await this.isBlockByToken(snapshot, last, decision.look))
        ? last
        : null;
    const { standing } = decision.look;
    const overdue = (current?.lookAgainAt ?? Infinity) <= snapshot.now;
    const informative = !overdue && current?.standing.status !== 'skipped';
    const own = decision.wanted ? standing : asUntended(decision, snapshot.pr);
    return {
      decision,
      current,
      settings,
      standing: current && (decision.wanted || informative) ? current.standing : own,
      foreseesWork: () => foreseesWork(this.inputs(snapshot, entries, settings)),
    };
  }

  /** The advance may have had another token, and on a PR that edits a workflow the two disagree. */
  private async isBlockByToken({ pr, head }: Snapshot, last: Look, now: Look): Promise<boolean> {
    if (!differsByBlock(last, now)) return false;
    const args = { pr: pr.number, head: head.sha };
    return editsWorkflow((await meet(this.needs, { kind: 'changed-files', args })) ?? []);
  }

  journalOf(pr: number, provenance: Provenance): Promise<Journal> {
    const { secrets, github, storeFor } = this.host;
    const store = storeFor(this.settings);
    return new Journal({ store, repo: github.repo, pr, secrets }, provenance).open();
  }

  async summaryOf(number: number): Promise<Answers['standing']> {
    const snapshot = (await this.reader.readMany([number])).get(number);
    if (!snapshot || snapshot instanceof UserError) {
      return { status: 'closed', draft: false, head: '' };
    }
    if (snapshot instanceof Error) throw snapshot;
    const { decision, current, standing } = await this.observe(snapshot, null);
    if (!decision.look.selected) return { status: 'skipped', draft: false, head: '' };
    // With no agent, a failure that no advance has seen yet will most likely need a person.
    const { status } =
      current || this.settings.agent !== 'none' ? standing : asUntended(decision, snapshot.pr);
    return { status, draft: snapshot.pr.draft, head: snapshot.head.sha };
  }

  /** Whether something outside the PR that a look depends on has changed. */
  async hasMoved(watch: Look['watch']): Promise<boolean> {
    const table: NeedTable = { ...this.needs, standing: ({ number }) => this.summaryOf(number) };
    for (const { need, digest: before } of watch) {
      await this.learn(table, need);
      if (digestOfWatched(need, this.answers.get(needKey(need))) !== before) return true;
    }
    return false;
  }

  private decision(
    snapshot: Snapshot,
    entries: readonly Entry[],
    given: Settings,
  ): Promise<Decision> {
    // The sweep evaluates the PR as it is, so every setting that would change it is turned off.
    const settings: Settings = {
      ...given,
      agent: 'none',
      'agent-review': false,
      'apply-suggestions': [],
      'fix-command': null,
      merge: 'never',
      'take-turns': false,
      'update-branch': 'never',
      manifest: null,
    };
    return decideAndLearn(
      {
        decide: () => decide(this.inputs(snapshot, entries, settings)),
        learn: (need) => this.learn(this.needs, need),
      },
      ({ kind }) => NEEDS[kind].cost === 'glance',
    );
  }

  private inputs(snapshot: Snapshot, entries: readonly Entry[], settings: Settings): Inputs {
    const { run, secrets } = this.host;
    const shadow = settings.mode === 'shadow';
    const memory = recall({ run, shadow, entries, liveAnswers: this.answers, secrets });
    return { snapshot, memory, settings };
  }

  private async learn(table: NeedTable, need: Need): Promise<void> {
    if (!this.answers.has(needKey(need))) this.answers.set(needKey(need), await meet(table, need));
  }
}
