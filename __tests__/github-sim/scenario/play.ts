import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { CHANGES, COMMANDS, parsed, type Scenario, scenario, type Step } from '../driver/format.js';
import { namesQuestion } from '../driver/placeholders.js';
import type { StepRunner } from '../driver/runner.js';
import { type Observed, Simulation } from '../driver/simulation.js';
import { judgeQuiet, judgeRun, miscounts } from './judge.js';

export interface Moment {
  step: Step;
  run?: Observed;
  misses: string[];
}
export interface Options {
  action?: string | StepRunner;
  /** False leaves out the second look, for a caller that only wants to know what happened. */
  lookAgain?: boolean;
  begin?: (story: Scenario) => void;
  step?: (moment: Moment) => void;
  secondLook?: (moment: Moment) => void;
}
export type Played = Awaited<ReturnType<typeof play>>;

export const commandOf = (step: Step) => COMMANDS.find((command) => command in step);
const isChange = (step: Step) => CHANGES.some((verb) => verb in step);

async function playStep(sim: Simulation, step: Step): Promise<Moment> {
  if (step.work) {
    const { exit, struck, log } = await sim.work(step);
    if (step.fault && !struck)
      throw new Error(`The fault at ${step.fault.at} never struck the work.`);
    return { step, misses: exit && !struck ? [`the work exited with ${exit}: ${log}`] : [] };
  }
  const command = commandOf(step);
  if (!command) {
    if (isChange(step)) sim.change(step);
    return { step, misses: namesQuestion(step) ? ['asked no question for $QUESTION to name'] : [] };
  }
  const run = await sim.run(command, step);
  return { step, run, misses: [...judgeRun(step[command] ?? {}, run)] };
}

/** Repeats an advance without its fault. Nothing has happened since, so nothing is due. */
async function secondLook(sim: Simulation, last: Step, { writes }: Observed): Promise<Moment> {
  const step = { ...last, fault: undefined, say: undefined };
  // A head that the author or GitHub made meanwhile is news, which one advance may act on first.
  if (last.fault?.then === 'head-moves' || writes.some(({ kind }) => kind === 'update-branch'))
    await sim.run('advance', step);
  const run = await sim.run('advance', step);
  return { step, run, misses: [...judgeQuiet(run.writes)].map((miss) => `second look: ${miss}`) };
}

/** Plays a scenario file. One that cannot be played has an `error`; one that fails has `misses`. */
export async function play(file: string, { action, lookAgain = true, ...audience }: Options = {}) {
  const runs: Observed[] = [];
  const misses: string[] = [];
  try {
    const text = readFileSync(file, 'utf8');
    const story = parsed(scenario, parse(text, { merge: true, maxAliasCount: -1 }));
    audience.begin?.(story);
    const sim = await Simulation.start(story, action);
    try {
      for (const step of story.steps) {
        const moment = await playStep(sim, step);
        if (moment.run) runs.push(moment.run);
        misses.push(...moment.misses.map((miss) => `run ${runs.length}: ${miss}`));
        audience.step?.(moment);
        if (step.fault && moment.run?.struck === false)
          throw new Error(`The fault at ${step.fault.at} never struck in run ${runs.length}.`);
      }
      const last = story.steps.findLast((step) => commandOf(step) ?? step.work ?? isChange(step));
      if (lookAgain && last && commandOf(last) === 'advance' && !runs.at(-1)!.killed) {
        const moment = await secondLook(sim, last, runs.at(-1)!);
        misses.push(...moment.misses);
        audience.secondLook?.(moment);
      }
    } finally {
      sim.stop();
    }
    const writes = runs.flatMap((run) => run.writes);
    const totals = story.totals ? [...miscounts(story.totals, writes)] : [];
    misses.push(...totals.map((miss) => `in total: ${miss}`));
    return { file, runs, misses };
  } catch (error) {
    return { file, runs, misses, error: (error as Error).message };
  }
}
