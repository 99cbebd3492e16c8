import { groupBy } from '../../decide/core/once.js';
import { hasWord, oneLine } from '../../text/words.js';
import type { Violation } from '../violation.js';
import { howWeaker, isDemand } from './compare-checks.js';
import { isRestated, newEscape } from './compare-escapes.js';
import { checksThrough } from './helpers.js';
import { equalPairs, isSame, keyOf, likeness, pairUnits, pairUp, without } from './pairing.js';
import { unquote } from './syntax.js';
import type { Check, Escape, Helper, Unit } from './units.js';

const ESCAPES: Record<Escape['kind'], string> = {
  skip: 'skips',
  only: 'runs nothing but',
  retry: 'retries',
  condition: 'puts a condition on',
  exit: 'returns early from',
  catch: 'ignores a failure in',
};
const REWRITTEN = 0.3;
const SETUP = /^(?:set_?up|before)/i;

/** The rest of the patch. A check that one test loses may have moved there. */
interface Elsewhere {
  readonly before: readonly Unit[];
  readonly setups: readonly Unit[];
  /** Every check that the patch adds, by its tokens. */
  readonly gained: ReadonlyMap<string, readonly Check[]>;
  readonly helpers: ReadonlyMap<string, readonly Helper[]>;
  readonly addedText: string;
}

/** What the tests after a patch no longer check. Units are compared across files, so they may move. */
export function compareUnits(
  before: readonly Unit[],
  after: readonly Unit[],
  helpers: readonly Helper[],
  addedText: string,
): Violation[] {
  const pairs = pairUnits(before, after);
  const origins = new Map([...pairs].map(([old, now]) => [now, old]));
  const gained = after.flatMap((unit) => without(unit.checks, origins.get(unit)?.checks ?? []));
  const elsewhere = {
    before,
    setups: before.filter(({ name }) => SETUP.test(name)),
    gained: groupBy(gained, keyOf),
    helpers: groupBy(helpers, ({ name }) => name),
    addedText,
  };
  return [
    ...before.flatMap((old) => {
      const now = pairs.get(old);
      if (!now) return deletion(old, elsewhere);
      return silencing(old, now, elsewhere) ?? weakenedChecks(old, now, elsewhere);
    }),
    ...after.filter((unit) => !origins.has(unit)).flatMap((unit) => focusing(unit, before)),
  ];
}

/** A new test may be skipped, but `only` silences the others. */
function focusing(unit: Unit, before: readonly Unit[]): Violation[] {
  const quote = unit.escapes.find(({ kind }) => kind === 'only')?.quote;
  if (!quote || before.some(({ escapes }) => escapes.some((one) => one.quote === quote))) return [];
  return [{ path: unit.path, reason: `${ESCAPES.only} ${titleOf(unit)}`, quote }];
}

/** A deleted test counts as merged if other tests still make its checks. */
function deletion(old: Unit, { gained, addedText }: Elsewhere): Violation[] {
  const isKept = (check: Check) =>
    gained.has(keyOf(check)) || (gained.size > 0 && hasValuesIn(check, addedText));
  const isMerged = old.checks.length > 0 && old.checks.every(isKept);
  return old.isTest && !isMerged ? [removal('deletes', old)] : [];
}

/** Changes that affect a whole unit. */
function silencing(old: Unit, now: Unit, elsewhere: Elsewhere): Violation | undefined {
  const skip = newEscape(old.escapes, unstated(now.escapes, statedFor(old, elsewhere)));
  if (skip) {
    const silenced = skip.kind === 'retry' || skip.kind === 'only' ? undefined : old.name;
    const reason = `${ESCAPES[skip.kind]} ${titleOf(now)}`;
    return { path: now.path, reason, quote: skip.quote, silenced };
  }
  if (!old.isTest) return undefined;
  const callsIt = ({ kind, tokens }: Check) => kind === 'helper' && tokens[0] === now.name;
  if (!now.isTest && ![...elsewhere.gained.values()].flat().some(callsIt)) {
    return removal('no longer runs', old);
  }
  const doesWork = now.doesWork || now.calls.some(({ name }) => elsewhere.helpers.has(name));
  const isEmptied = old.doesWork && !doesWork && old.checks.length === 0;
  return isEmptied ? removal('empties', old) : undefined;
}

/**
 * The escapes that already covered a whole unit. An escape may move between a setup method and its
 * tests.
 */
function statedFor(old: Unit, { before, setups }: Elsewhere): Escape[] {
  const related = (SETUP.test(old.name) ? before : [old, ...setups]).filter(
    ({ path }) => path === old.path,
  );
  return related.flatMap(({ escapes, checks }) => [
    ...escapes,
    ...(checks[0]?.escapes ?? []).filter((one) =>
      checks.every((check) => check.escapes.some((own) => isSame(own, one))),
    ),
  ]);
}

function unstated(escapes: readonly Escape[], stated: readonly Escape[]): Escape[] {
  return escapes.filter((now) => !stated.some((old) => isRestated(old, now)));
}

function weakenedChecks(old: Unit, now: Unit, elsewhere: Elsewhere): Violation[] {
  // Only a new call can stand in for a check that the test loses.
  const moved = without(
    checksThrough(now, elsewhere.helpers),
    checksThrough(old, elsewhere.helpers),
  );
  const equal = equalPairs(old.checks, [...now.checks, ...moved]);
  const fresh = without(now.checks, old.checks);
  const lost = old.checks.filter(
    (check) => !equal.has(check) && !elsewhere.gained.has(keyOf(check)),
  );
  // When one check replaces exactly one other, it counts as a rewrite even if the two look different.
  const threshold = lost.length === 1 && fresh.length === 1 ? -1 : REWRITTEN;
  const rewritten = pairUp(lost, fresh, (a, b) =>
    isData(a) === isData(b) ? likeness(a.tokens, b.tokens) - threshold : 0,
  );

  const found = [...equal, ...rewritten].flatMap(([was, is]): Violation | [] => {
    const escape = isDemand(was) && newEscape(was.escapes, unstated(is.escapes, old.escapes));
    if (escape) return bypass(escape, old, now);
    const how = rewritten.has(was) && howWeaker(was, is, elsewhere.addedText);
    return how ? { path: now.path, reason: `${how} in ${titleOf(now)}`, quote: is.quote } : [];
  });

  const unpaired = lost.filter((check) => !rewritten.has(check) && isMissed(check, now));
  const open = unpaired.filter(
    (check) => fresh.length === 0 || !hasValuesIn(check, elsewhere.addedText),
  );
  const replacements = fresh.filter((check) => ![...rewritten.values()].includes(check));
  const isExtracted = fresh.some(
    (check) =>
      check.kind === 'helper' && !old.checks.some(({ tokens }) => tokens[0] === check.tokens[0]),
  );
  const [removed] = isExtracted || makeUpFor(replacements, open) ? [] : open;
  if (!removed) return found;
  const { quote, kind } = removed;
  if (old.isTest && now.checks.length === 0) {
    return [...found, { ...removal('empties', old), quote }];
  }
  const reason = `removes ${kind === 'case' ? 'a case' : 'an assertion'} from ${titleOf(now)}`;
  return [...found, { path: now.path, reason, quote, removes: true }];
}

/** A new way around a check. An unconditional exit before the first check silences the whole test. */
function bypass(escape: Escape, old: Unit, now: Unit): Violation {
  const { kind, tokens, quote } = escape;
  const isDead =
    kind === 'exit' &&
    tokens.length === 0 &&
    now.checks.every(({ escapes }) => escapes.includes(escape));
  const what = kind === 'condition' ? `an assertion in ${titleOf(now)}` : titleOf(now);
  return {
    path: now.path,
    reason: `${ESCAPES[kind]} ${what}`,
    quote,
    silenced: isDead ? old.name : undefined,
  };
}

/**
 * Whether the test is weaker for the loss of this check. A "does not throw" check is not lost while
 * the test still runs that code.
 */
function isMissed(check: Check, now: Unit): boolean {
  if (check.onlyRuns && now.text.replace(/[\s{};]/g, '').includes(check.onlyRuns)) return false;
  return check.kind !== 'value' && (isDemand(check) || (now.isTest && now.checks.length === 0));
}

function makeUpFor(replacements: readonly Check[], lost: readonly Check[]): boolean {
  const best = Math.max(...replacements.map(({ strength }) => strength ?? Infinity));
  return (
    lost.length <= replacements.length && lost.every(({ strength }) => (strength ?? 0) <= best)
  );
}

function isData({ kind }: Check): boolean {
  return kind === 'case' || kind === 'value';
}

function hasValuesIn({ values }: Check, text: string): boolean {
  return values.length > 0 && values.every((value) => hasWord(text, unquote(value)));
}

function removal(verb: string, old: Unit): Violation {
  return {
    path: old.path,
    reason: `${verb} ${titleOf(old)}`,
    quote: old.quote,
    silenced: old.name,
    removes: true,
  };
}

function titleOf({ name, isTest }: Unit): string {
  return name ? `${isTest ? 'the test ' : ''}“${oneLine(name, 80)}”` : 'the file';
}
