import { groupBy } from '../../decide/core/once.js';
import type { Check, Unit } from './units.js';

const RENAMED = 0.5;
/** Lists are compared in full up to this many pairs. In longer ones, each entry meets its neighbours. */
const MAX_PAIRS = 50_000;
const NEIGHBOURS = 10;

/** Pairs by name first, then by an equal body, and then by how alike the bodies are. */
export function pairUnits(before: readonly Unit[], after: readonly Unit[]): Map<Unit, Unit> {
  const pairs = new Map<Unit, Unit>();
  const free = new Set(after);
  const keys = [
    ({ path, fullName, text }: Unit) => `${path}${fullName}\n${text}`,
    ({ path, fullName }: Unit) => path + fullName,
    ({ path, name }: Unit) => `${path}\n${name}`,
    ({ name, path }: Unit) => name || path,
    ({ name, path, text }: Unit) => text.replace(name, '') || path,
  ];
  for (const key of keys) {
    const byKey = groupBy(free, key);
    for (const old of before) {
      const now = pairs.has(old) ? undefined : byKey.get(key(old))?.shift();
      if (now && free.delete(now)) pairs.set(old, now);
    }
  }
  const unpaired = before.filter((unit) => !pairs.has(unit));
  const words = new Map(
    [...unpaired, ...free].map((unit) => [unit, unit.text.match(/\w+/g) ?? []]),
  );
  const alike = pairUp(
    unpaired,
    [...free],
    (a, b) => likeness(words.get(a) ?? [], words.get(b) ?? []) - RENAMED,
  );
  return new Map([...pairs, ...alike]);
}

/** The best pairs first, as long as their score is positive. */
export function pairUp<T>(
  before: readonly T[],
  after: readonly T[],
  score: (a: T, b: T) => number,
): Map<T, T> {
  const reach = Math.max(NEIGHBOURS, MAX_PAIRS / before.length);
  const candidates = before.flatMap((old, at) => {
    const middle = (at * after.length) / before.length;
    return after
      .slice(Math.max(0, middle - reach), middle + reach)
      .map((now) => ({ old, now, score: score(old, now) }))
      .filter((one) => one.score > 0);
  });
  const pairs = new Map<T, T>();
  const taken = new Set<T>();
  for (const { old, now } of candidates.sort((a, b) => b.score - a.score)) {
    if (pairs.has(old) || taken.has(now)) continue;
    pairs.set(old, now);
    taken.add(now);
  }
  return pairs;
}

/** Pairs equal checks in order. */
export function equalPairs(before: readonly Check[], after: readonly Check[]): Map<Check, Check> {
  const free = groupBy(after, keyOf);
  return new Map(
    before.flatMap((old) => {
      const now = free.get(keyOf(old))?.shift();
      return now ? [[old, now] as const] : [];
    }),
  );
}

export function keyOf({ tokens }: Check): string {
  return tokens.join(' ');
}

export function without(checks: readonly Check[], others: readonly Check[]): Check[] {
  const equal = equalPairs(checks, others);
  return checks.filter((check) => !equal.has(check));
}

/** The share of tokens that two texts have in common. */
export function likeness(a: readonly string[], b: readonly string[]): number {
  const [ours, theirs] = [new Set(a), new Set(b)];
  const shared = [...ours].filter((token) => theirs.has(token)).length;
  return shared / Math.max(1, ours.size + theirs.size - shared);
}

export function isSame(a: Pick<Check, 'tokens'>, b: Pick<Check, 'tokens'>): boolean {
  return (
    a.tokens.length === b.tokens.length && a.tokens.every((token, at) => token === b.tokens[at])
  );
}
