import { answersOf, needKey } from '../../decide/core/memory.js';
import { decide } from '../../decide/decide.js';
import type { Decision } from '../../model/decision.js';
import { NEEDS, type Need, type NeedKind } from '../../model/need.js';
import { judgeGates } from '../../work/judgment/judge.js';
import { OutOfTime, OutOfTokens, TIME_IS_UP } from '../../work/limits.js';
import { Obstructed } from '../../work/obstructed.js';
import { reproduce } from '../../work/replay/reproduce.js';
import { reviewChange } from '../../work/judgment/review.js';
import { decideAndLearn, meet, type NeedTable } from '../needs.js';
import { inputsOf, recordObstacle, workFor, type Advance } from './parts.js';

/** Decides after meeting the needs that only take reading. It runs no code and calls no model. */
export function learn(run: Advance, only?: NeedKind): Promise<Decision> {
  return decideAndLearn(
    { decide: () => decide(inputsOf(run)), learn: (need) => remember(run, run.reading, need) },
    ({ kind }) => (only ? kind === only : NEEDS[kind].cost !== 'work'),
  );
}

/** Meets a need that takes a command or a model. The snapshot is minutes old afterwards. */
export async function learnByWork(run: Advance, decision: Decision, need: Need): Promise<void> {
  const hadAllTheTime = !run.journal.entries.some(
    (entry) => entry.run === run.host.run && entry.type === 'learned' && entry.kind === 'gate-run',
  );
  const work = await workFor(run, decision);
  const table: NeedTable = {
    'gate-run': ({ head, command }) => run.bench.runGate(head, command),
    reproduction: (args) => reproduce(work, args),
    judgment: (args) => judgeGates(work, args),
    review: (args) => reviewChange(work, args, answersOf(inputsOf(run).memory, 'review')),
  };
  try {
    await remember(run, table, need);
  } catch (error) {
    if (error instanceof Obstructed) recordObstacle(run, error);
    else if (error instanceof OutOfTime) {
      const fallback = answersWithoutTime(hadAllTheTime);
      if (need.kind in fallback) await remember(run, fallback, need);
    } else if (!(error instanceof OutOfTokens)) throw error;
  }
}

/** A need that the deadline cut short is left to the next run, unless that would fare no better. */
function answersWithoutTime(hadAllTheTime: boolean): NeedTable {
  const stopped = { passed: false, output: `Stopped, since ${TIME_IS_UP}.` };
  return {
    reproduction: () => Promise.resolve({ outcome: 'unproven', why: TIME_IS_UP }),
    ...(hadAllTheTime && { 'gate-run': () => Promise.resolve(stopped) }),
  };
}

async function remember({ record, pr }: Advance, table: NeedTable, need: Need): Promise<void> {
  const [key, answer] = [needKey(need), await meet(table, need)];
  if (NEEDS[need.kind].kept) record({ type: 'learned', kind: need.kind, key, answer });
  else pr.liveAnswers.set(key, answer);
}
