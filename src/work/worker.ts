import { splitCommands } from '../manifest/command-list.js';
import type { ModelCall } from '../model/entry.js';
import { messageOf, Outage, UserError } from '../model/errors.js';
import type { Answers } from '../model/need.js';
import type { Task, WorkOrder, WorkResult } from '../model/work.js';
import { judgeGates } from './judgment/judge.js';
import { readPosts } from './judgment/read-posts.js';
import { reviewChange } from './judgment/review.js';
import { OutOfTime, OutOfTokens, TIME_IS_UP } from './limits.js';
import { Obstructed } from './obstructed.js';
import { setupFailed } from './ran.js';
import { repair } from './repair/repair.js';
import { noJudges } from './replay/judges.js';
import { Trials } from './replay/trials.js';
import type { Work } from './work.js';
import { Workbench, type WorkbenchOptions } from './workbench.js';

/** What work needs of the machine. The journal and GitHub's API are not among it, and its git cannot push. */
export type Workplace = Omit<WorkbenchOptions, 'settings'>;

/** Runs the PR's code and the models. The orders of one run share a checkout and what was installed in it. */
export class Worker {
  private bench: Workbench | undefined;
  private trials: Trials | undefined;
  private hasRunGate = false;

  constructor(private readonly place: Workplace) {}

  async carryOut(order: WorkOrder): Promise<WorkResult> {
    const bench = (this.bench ??= new Workbench({ ...this.place, settings: order.settings }));
    const calls: ModelCall[] = [];
    bench.budget = { calls, tokens: order.tokens };
    const nothing = { head: order.head, calls, tries: [] };
    try {
      if (order.task.kind === 'reading') {
        return { ...nothing, answer: await readPosts(bench, order.task.args.posts) };
      }
      const checkout = await bench.checkout();
      await checkout.fetch(order.head);
      if (this.trials?.refs.head !== order.head || this.trials.refs.base !== order.base) {
        this.trials = new Trials(bench, checkout, order);
      }
      const { trials } = this;
      const work = {
        ...order,
        bench,
        checkout,
        trials,
        judges: noJudges(),
        secrets: this.place.secrets,
      };
      if (order.task.kind === 'repair') return { ...nothing, ...(await repair(work)) };
      return { ...nothing, answer: await this.answer(work, order.task) };
    } catch (error) {
      if (error instanceof Obstructed) return { ...nothing, obstacle: error.asData() };
      if (error instanceof OutOfTime || error instanceof OutOfTokens) return nothing;
      if (error instanceof Outage) {
        return { ...nothing, error: { kind: 'outage', message: error.message } };
      }
      return {
        ...nothing,
        error: {
          kind: error instanceof UserError ? 'user' : 'internal',
          message: messageOf(error),
        },
      };
    }
  }

  /** A need that the deadline cut short is left to the next run, unless that would fare no better. */
  private async answer(
    work: Work,
    task: Exclude<Task, { kind: 'repair' | 'reading' }>,
  ): Promise<unknown> {
    switch (task.kind) {
      case 'gate-run': {
        const stopped = this.hasRunGate
          ? undefined
          : { passed: false, output: `Stopped, since ${TIME_IS_UP}.` };
        this.hasRunGate = true;
        return runGate(work, task.args.command).catch((error: unknown) => {
          if (error instanceof OutOfTime) return stopped;
          throw error;
        });
      }
      case 'judgment':
        await work.trials.forEditing(work.head);
        return judgeGates(work, task.args);
      case 'review':
        await work.trials.forEditing(work.head);
        return reviewChange(work, task.args);
    }
  }

  async dispose(): Promise<void> {
    await this.bench?.dispose();
  }
}

async function runGate({ trials, head }: Work, command: string): Promise<Answers['gate-run']> {
  const trial = await trials.command(await trials.treeOf(head), ...splitCommands(command));
  if (trial.failedSetup) throw setupFailed(trial);
  return { passed: trial.passed, output: trial.output };
}
