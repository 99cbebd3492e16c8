import type { Quoted } from './violation.js';

/**
 * The entries that occur more often in `these` than in `those`. An entry that only moved, even to
 * another file, is in both.
 */
export function surplus<T extends Quoted>(
  these: readonly T[],
  those: readonly T[],
  idOf: (one: T) => string,
): T[] {
  // Unchanged lines are paired first, so that the report shows a line that changed.
  const passes = [
    (one: T) => `${one.path} ${idOf(one)} ${one.quote}`,
    (one: T) => `${one.path} ${idOf(one)}`,
    idOf,
  ];
  let [mine, theirs] = [[...these], [...those]];
  for (const keyOf of passes) {
    [mine, theirs] = [without(mine, theirs, keyOf), without(theirs, mine, keyOf)];
  }
  return mine;
}

function without<T>(these: readonly T[], those: readonly T[], keyOf: (one: T) => string): T[] {
  const counts = new Map<string, number>();
  for (const key of those.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return these.filter((one) => {
    const left = counts.get(keyOf(one)) ?? 0;
    counts.set(keyOf(one), left - 1);
    return left <= 0;
  });
}
