import { hasWord } from '../../text/words.js';
import { isSame } from './pairing.js';
import { isLiteral, isNumber, isText, unquote } from './syntax.js';
import { type Check, STRENGTH } from './units.js';

const BROAD_ERROR = /^(?:Exception|BaseException|Throwable|Error|StandardError|RuntimeException)$/;
const LOOSENS = 'loosens an assertion';
const WIDENS = 'widens a tolerance';
const CHANGES = 'changes an expected value';

/** How a rewritten check is weaker than it was, if it is. `addedText` is all that the patch adds to tests. */
export function howWeaker(old: Check, now: Check, addedText: string): string | undefined {
  if (!isDemand(old)) return undefined;
  if (isLooser(old, now)) return LOOSENS;
  if (now.tokens.some((token) => BROAD_ERROR.test(token) && !old.tokens.includes(token))) {
    return 'accepts any error';
  }

  const gone = old.values.filter((value) => !now.values.includes(value));
  const fresh = now.values.filter((value) => !old.values.includes(value));
  const isSameShape = isSame(shapeOf(old), shapeOf(now));
  if (old.limit && now.limit && old.limit.stricter === now.limit.stricter) {
    const change = Math.sign(numberIn(now.limit.token) - numberIn(old.limit.token));
    if (isSameShape && change === -old.limit.stricter) return WIDENS;
    if (change === old.limit.stricter && gone.every((value) => value === old.limit?.token)) {
      return undefined;
    }
  }
  const wasLoose = (old.strength ?? Infinity) < STRENGTH.equal;
  if (wasLoose && (now.strength ?? 0) > (old.strength ?? 0)) return undefined;
  if (now.limit?.kind === 'tolerance' && !old.limit && now.kind === 'assertion') return WIDENS;

  const isExtended = (value: string) =>
    wasLoose && isText(value) && fresh.some((one) => one.includes(unquote(value)));
  // `true` often moves into a matcher's name, and other values into a constant or a table.
  const isMoved = (value: string) =>
    !isSameShape && (!isValue(value) || hasWord(addedText, unquote(value)));
  if (gone.length > 0 && isChosenByCondition(old, now, addedText)) return CHANGES;
  if (isSameShape && isFlipped(old, now)) return CHANGES;
  if (gone.every((value) => isExtended(value) || isMoved(value))) return undefined;
  return fresh.length === 0 && isSameShape ? LOOSENS : CHANGES;
}

/** A helper that is not named as a check may only prepare the test, so its calls are free to change. */
export function isDemand({ kind, tokens }: Check): boolean {
  return (
    kind !== 'helper' ||
    /check|verify|assert|expect|ensure|validate|compare|should|^_?test/i.test(tokens[0] ?? '')
  );
}

function isLooser(old: Check, now: Check): boolean {
  if (now.kind !== 'assertion') return false;
  if (old.strength !== undefined && now.strength !== undefined && now.strength < old.strength) {
    return true;
  }
  const dropsItsValue =
    (old.strength ?? 0) > STRENGTH.exists &&
    now.strength === undefined &&
    old.values.some(isValue) &&
    now.values.length === 0;
  const dropsItsEnd =
    !old.limit &&
    now.tokens.length < old.tokens.length &&
    now.strength === old.strength &&
    isSame(now, { tokens: old.tokens.slice(0, now.tokens.length) }) &&
    !/^[.[?!]/.test(old.tokens[now.tokens.length] ?? '');
  return dropsItsValue || dropsItsEnd;
}

/** Whether a value is replaced by a variable such as `limit = isWindows ? 1 : 2`. */
function isChosenByCondition(old: Check, now: Check, addedText: string): boolean {
  const choices = addedText.matchAll(/(\w{1,80}) :?= [^\n]{0,200}?(?: \? |\bif\b)/g);
  return Array.from(choices).some(
    ([, name = '']) => now.tokens.includes(name) && !old.tokens.includes(name),
  );
}

/**
 * Whether a value is replaced by one that the check already contains, as from `f(1) == 2` to `f(1)
 * == 1`.
 */
function isFlipped(old: Check, now: Check): boolean {
  const sorted = ({ values }: Check) => ({ tokens: values.toSorted() });
  const isKnown = (value: string) => old.values.includes(value);
  return (
    old.values.length === now.values.length &&
    now.values.every(isKnown) &&
    !isSame(sorted(old), sorted(now))
  );
}

function shapeOf({ tokens }: Check): { tokens: string[] } {
  return { tokens: tokens.filter((token) => !isLiteral(token)) };
}

function numberIn(token: string): number {
  return parseFloat(token.replaceAll('_', ''));
}

function isValue(token: string): boolean {
  return isText(token) || isNumber(token);
}
