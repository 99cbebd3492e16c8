import type { Fault } from '../github-sim/http/client.js';
import { roles } from '../github-sim/world/accounts.js';
import { type Change, HAPPENINGS } from './happenings.js';
import { type History, worldOf } from './histories.js';
import { type InProcess, inProcess } from './in-process.js';
import { isSelected, MergeOracle } from './merge-oracle.js';
import { idleCosts, missedWrites, watchedAdvance } from './promises.js';

const MAX_RUNS_TO_REST = 15;
const LONGER_THAN_ANY_WAIT = 24 * 60;
/** One remedy can bring a new trouble, as a fix brings a new head. */
const ROUNDS_OF_REMEDIES = 2;
const NEEDED_TO_REST = [
  'GitHub knows the merge state',
  'the label is put back',
  'CI finishes',
  'Copilot answers',
];

/** A history as it is played: what happened, as a scenario's steps, and which promises broke. */
class Telling {
  readonly steps: object[] = [];
  readonly broken = new Set<string>();
  private readonly oracle: MergeOracle;

  constructor(private readonly runner: InProcess) {
    this.oracle = new MergeOracle(runner.sim.world, runner.sim.pull(), runner.sim.agent?.readings);
  }

  get isOpen() {
    return this.runner.sim.pull().state === 'OPEN';
  }

  apply(change: Change) {
    this.steps.push(change);
    this.runner.sim.apply(change);
    this.oracle.look();
  }

  /** False when it cannot happen now. */
  happen(name: string, n = 0, text = '') {
    const change = this.isOpen && HAPPENINGS[name](this.runner.sim, n, text);
    if (change) this.apply(change);
    return !!change;
  }

  async advance({ fault, event }: { fault?: Fault; event?: boolean } = {}) {
    const isListed = await this.sweepFindsItDue();
    this.steps.push({ advance: {}, ...(fault && { fault }), ...(event && COMMENT_EVENT) });
    // Naming a PR selects it, and a fault gives the run something new to tell.
    const isSweepsToFind = !fault && (event || isSelected(this.runner.sim.pull()));
    const run = await watchedAdvance(this.runner, fault, !event);
    this.oracle.lookAfterRun(!fault && run.result?.status !== 'skipped');
    const objections = this.isOpen ? [] : this.oracle.objections();
    if (!isListed && isSweepsToFind)
      for (const breach of missedWrites(run)) this.broken.add(breach);
    for (const breach of run.broken) this.broken.add(breach);
    if (this.oracle.hasReadAnOutsider()) this.broken.add('showed the model an outsider');
    for (const objection of objections) this.broken.add(`merged though ${objection}`);
    return { ...run, isListed };
  }

  async sweepFindsItDue() {
    this.steps.push({ sweep: {} });
    const { result, failure } = await this.runner.sweep();
    if (failure) throw failure;
    // After three listings that no advance followed, the sweep slows down on purpose.
    return result!.due.length > 0 || result!.view.rows.some(({ nextTryAt }) => nextTryAt !== null);
  }

  /** People fall silent, CI and Copilot answer, and advances go on until a sweep finds none due. */
  async *comeToRest() {
    for (let runs = 0; this.isOpen; runs++) {
      if (runs === MAX_RUNS_TO_REST) return yield 'never came to rest';
      for (const name of NEEDED_TO_REST) this.happen(name);
      this.apply({ wait: LONGER_THAN_ANY_WAIT });
      const { isListed, result } = await this.advance();
      if (isListed) continue;
      // That run may have rebuilt a lost journal, so only the next is idle.
      const idle = await this.runner.advance();
      // With no journal, logs are read again by every run.
      if (this.runner.inputs?.journal === 'none') return yield* missedWrites(idle);
      // Whether the base has CI is outside the PR, so it is read again while the status comment speaks of it.
      const readsBase =
        result?.status !== 'skipped' &&
        this.runner.sim.pull().comments.some(({ body }) => /### babysit-pr[^]*has CI/.test(body));
      return yield* idleCosts(idle, readsBase ? { queries: 1, requests: 2 } : undefined);
    }
  }
}

const COMMENT_EVENT = {
  pr: null,
  event: { name: 'issue_comment', payload: { issue: { number: 1, pull_request: {} } } },
};

export function playHistory(history: History) {
  return inProcess(worldOf(history), async (runner) => {
    const telling = new Telling(runner);
    for (const [index, step] of history.steps.entries()) {
      if (!telling.isOpen) break;
      if (step === 'sweep') await telling.sweepFindsItDue();
      else if (step === 'advance' || step === 'event')
        await telling.advance({ event: step === 'event' });
      else if (typeof step === 'string')
        telling.happen(step, index + 2, history.texts[index % history.texts.length]);
      else await telling.advance({ fault: { ...step } });
    }
    for (let round = 0; round < ROUNDS_OF_REMEDIES && telling.isOpen; round++) {
      await telling.advance({ event: true });
      for (const name of history.remedies)
        if (telling.happen(name, round)) await telling.advance({ event: round === 0 });
    }
    for await (const breach of telling.comeToRest()) telling.broken.add(breach);
    const merged = runner.sim.pull().merge?.by === roles.app;
    return { merged, broken: [...telling.broken], steps: telling.steps };
  });
}
