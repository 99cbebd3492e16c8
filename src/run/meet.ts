import type { Decision } from '../model/decision.js';
import type { Answers, Need, NeedArgs, NeedKind } from '../model/need.js';

/** How each kind of need is met. A kind that is left out stays unmet, and its gate stays open. */
export type NeedTable = { readonly [K in NeedKind]?: (args: NeedArgs[K]) => Promise<Answers[K]> };

/** Each answer can raise the next need, as a chain of dependencies does. */
const MAX_ROUNDS = 50;

export function meet<K extends NeedKind>(
  table: NeedTable,
  { kind, args }: Need<K>,
): Promise<Answers[K]> | undefined {
  return table[kind]?.(args);
}

/** Decides, meets the needs that are wanted, and decides again, until it wants no more. */
export async function decideAndLearn(
  { decide, learn }: { decide: () => Decision; learn: (need: Need) => Promise<void> },
  wanted: (need: Need) => boolean,
): Promise<Decision> {
  for (let round = 0; ; round++) {
    const decision = decide();
    const needs = decision.needs.filter(wanted);
    if (needs.length === 0 || round === MAX_ROUNDS) return decision;
    for (const need of needs) await learn(need);
  }
}
