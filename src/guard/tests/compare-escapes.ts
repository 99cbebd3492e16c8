import { isSame } from './pairing.js';
import { isText } from './syntax.js';
import type { Escape } from './units.js';

const ENVIRONMENT =
  /platform|windows|win32|linux|darwin|mac|osx|bsd|android|version|\bos\b|goos|env|\bci\b|ruby|jdk|pypy|cfg|^false$/i;
const NEGATION = /^(?:!|not|!=|!==)$/;
const BOTH = /^(?:&&|and|all)$/;
const EITHER = /^(?:\|\||or)$/;
/** Words that mark a skip, and are not part of its condition. */
const MECHANISM =
  /^(?:skip(?:f|if|Now|Test)?|pytest|mark|unittest|reason|condition|ignore|disabled|any|target_\w+)$/i;

/** The first escape that applies in more cases than the escapes before the patch did. */
export function newEscape(before: readonly Escape[], after: readonly Escape[]): Escape | undefined {
  return after.find((now) => {
    const ofKind = (all: readonly Escape[]) => all.filter(({ kind }) => kind === now.kind);
    const old = ofKind(before);
    if (old.some((one) => isSame(one, now))) return false;
    if (old.length === 0) return true;
    if (now.kind === 'catch') return !old.some((one) => catchesAllOf(one, now));
    if (now.kind === 'skip' || now.kind === 'retry') {
      return !old.some((one) => isNarrower(one, now));
    }
    // An ordinary condition changes along with the code around it.
    const isOnEnvironment = now.tokens.some((token) => ENVIRONMENT.test(token));
    return (
      ofKind(after).length > old.length ||
      (isOnEnvironment && !old.some((one) => isNarrower(one, now)))
    );
  });
}

/** Whether two escapes leave out the same runs, as `return if x` and `skip if x` do. */
export function isRestated(old: Escape, now: Escape): boolean {
  const [was, terms] = [termsOf(old), termsOf(now)];
  const isSkipped = (one: Escape) => isNegated(one) !== (one.kind === 'condition');
  return (
    [old, now].every(({ kind }) => ['skip', 'exit', 'condition'].includes(kind)) &&
    terms.length > 0 &&
    isSame({ tokens: was }, { tokens: terms }) &&
    isSkipped(old) === isSkipped(now)
  );
}

function catchesAllOf(old: Escape, now: Escape): boolean {
  const isBare = ({ tokens }: Escape) => tokens.length === 0;
  return isBare(old) || (!isBare(now) && now.tokens.every((type) => old.tokens.includes(type)));
}

/** Whether a changed escape applies in no more cases than it did. */
function isNarrower(old: Escape, now: Escape): boolean {
  const [was, terms] = [termsOf(old), termsOf(now)];
  if (was.length === 0) return true;
  const adds = terms.some((term) => !was.includes(term));
  const drops = was.some((term) => !terms.includes(term));
  if (!adds && !drops) return isNegated(old) === isNegated(now);
  // `cfg(any(a, b))` and a build tag say where a test runs, and other skips where it does not.
  if (/^(?:cfg|build)$/.test(was[0] ?? '') && !has(now, NEGATION)) {
    if (has(now, BOTH)) return !adds;
    return has(old, BOTH) ? !adds : !drops;
  }
  if (adds) return !drops && was[0] !== 'build' && has(now, /^(?:&&|and)$/) && !has(now, EITHER);
  return terms.length > 0 && (has(now, BOTH) || !has(old, BOTH));
}

/** The words of an escape's condition. A stated reason is not among them. */
function termsOf({ tokens }: Escape): string[] {
  const isReason = (token: string, at: number) =>
    isText(token)
      ? token.includes(' ') || MECHANISM.test(tokens[at - 1] ?? '') || tokens[at - 2] === 'reason'
      : /(?:msg|message|reason)$/i.test(token);
  return tokens.filter(
    (token, at) =>
      /\w|[<>]/.test(token) &&
      !isReason(token, at) &&
      !MECHANISM.test(token) &&
      !NEGATION.test(token),
  );
}

function isNegated({ tokens }: Escape): boolean {
  return tokens.filter((token) => NEGATION.test(token)).length % 2 === 1;
}

function has({ tokens }: Escape, pattern: RegExp): boolean {
  return tokens.some((token) => pattern.test(token));
}
