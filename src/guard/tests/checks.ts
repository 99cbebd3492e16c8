import { argumentsOf, findAll, isLiteral, isNumber, isText, type Link } from './syntax.js';
import { type Limit, type Reading, STRENGTH } from './units.js';

type Tokens = readonly string[];

/** By the words in a matcher's name or an expression's operators. The first match counts. */
const MATCHERS: readonly (readonly [number, RegExp])[] = [
  [STRENGTH.partial, /\|\||\b(?:or|any|anything|approx|containing|matching|one ?of|either)\b/],
  [STRENGTH.exists, /!=|\b(?:not(?! in\b)|ne|refute|wont|defined|truthy|falsy|present|exists?)\b/],
  [STRENGTH.exists, /\b(?:be ok|visible|called) $/],
  [STRENGTH.partial, /\b(?:contains?|includes?|in|starts?|ends?|prefix|suffix|like|subset)\b/],
  [STRENGTH.partial, /\b(?:match(?:es)?(?! (?:inline )?snapshot)|regexp?)\b/],
  [STRENGTH.partial, /\b(?:close|almost|delta|within|plus or minus|between|operator)\b/],
  [
    STRENGTH.partial,
    /\b(?:greater|less|least|most|above|below|positive|negative)\b|(?<![=-])[<>]=? /,
  ],
  [STRENGTH.partial, /\b(?:instance|isinstance|kind|type of|be an?)\b/],
  [STRENGTH.identical, /===|\b(?:strict|same|identical)\b/],
  [STRENGTH.equal, /==|\b(?:equals?|eq|eql|be|is|have|snapshot|only)\b/],
];
const LIMITS: readonly (readonly [Limit['kind'], number, RegExp])[] = [
  ['tolerance', 1, /\b(?:places|decimal|precision)\b/],
  ['bound', 1, /\b(?:greater|above|least)\b|(?<![=-])>=? /],
  ['bound', -1, /\b(?:less|below|most)\b|<=? /],
  [
    'tolerance',
    -1,
    /\b(?:delta|epsilon|tolerance|within|offset|[ar]tol|abs =|rel =|plus or minus) /,
  ],
];
const OPPOSITES = new Map(
  (['!= ==', '!== ===', '< >=', '> <=', '&& ||'] as const).flatMap((pair) => {
    const [one = '', other = ''] = pair.split(' ');
    return [[one, other] as const, [other, one] as const];
  }),
);
const OPERATOR =
  /^(?:\W+|not|in|or|is|any|\w*(?:approx|contains|includes|(?:starts|ends)_?with|isinstance)\w*)$/i;
const TAKES_A_CONDITION = /^(?:assert|ok|\w*true)$/i;
const TAKES_ONE =
  /^(?:assert|refute|ok|expect|\w*(?:true|false|nil|null|none|ok|no_?error|empty|truthy|falsy))$/i;
const TAKES_TWO = /equal|same|^is$|(?:^|_)(?:eq|ne)$/i;
const TAKES_A_MATCHER = /^(?:to|not_to|to_not|Should|To|That|assertThat|shouldBe)$/;
const LOOSE_ARGUMENT = /^(?:any|anything|ANY|approx|\w+(?:Containing|Matching)|containsString)$/;
const CONTEXT = /^(?:self|this|t)$/;

/** A condition that must be true. Only its operators say how strict it is. */
export function readCondition(tokens: Tokens): Reading {
  // In an equality, a pair of angle brackets encloses a type and compares nothing.
  const hasType = ['==', '<', '>'].every((sign) => tokens.includes(sign));
  const code = hasType ? tokens.filter((token) => !/^[<>]$/.test(token)) : tokens;
  const operators = code.filter((token) => OPERATOR.test(token));
  return read(code, operators);
}

/** A condition under which the test fails, as in Go's `if got != want { t.Fatal() }`. */
export function readFailure(condition: Tokens): Reading {
  return readCondition(condition.map((token) => OPPOSITES.get(token) ?? token));
}

/** An expected value, a tolerance or a row of a table. */
export function readValue(tokens: Tokens): Reading {
  return read(tokens, []);
}

/**
 * A call such as `assertEquals(1, x)`, or a chain such as `expect(x).toBe(1)`. The links before
 * `start` lead up to the assertion, as in `command().arg("-v").succeeds()`.
 */
export function readCall(links: readonly Link[], start = 0): Reading {
  const names = links.map(({ name }) => name).filter((name) => !CONTEXT.test(name));
  const args = links.flatMap(comparedBy);
  const tokens = [...names, ...links.flatMap(({ types }) => types ?? []), ...args.flat()];
  const last = names.at(-1) ?? '';
  if (args.length === 1 && TAKES_A_CONDITION.test(last)) {
    return { ...readCondition(args.flat()), tokens };
  }

  const passed = args.flat().filter((token) => LOOSE_ARGUMENT.test(token));
  const nested = TAKES_A_MATCHER.test(last) && args.length > 1 ? (args.at(-1) ?? []) : [];
  const reading = read(tokens, [...names.slice(start > 1 ? start : 0), ...passed, ...nested]);
  const limit = toleranceByPosition(links);
  return {
    ...reading,
    ...(limit && { limit, strength: STRENGTH.partial }),
    ...(start > 1 && { values: links.slice(start).flatMap(comparedBy).flat().filter(isLiteral) }),
    // A test of types names what it expects between angle brackets.
    ...(/^expect(?:Type|(?:Not)?Assignable|Error)$/.test(last) && { values: [] }),
    onlyRuns: /not ?(?:to )?(?:throw|raise|panic)/.test(wordsOf(names))
      ? codeRunBy(links)
      : undefined,
  };
}

function read(tokens: Tokens, matcher: Tokens): Reading {
  const words = wordsOf(matcher);
  return {
    tokens,
    values: tokens.filter(isLiteral),
    strength: MATCHERS.find(([, pattern]) => pattern.test(words))?.[0],
    limit: limitIn(tokens),
  };
}

function wordsOf(tokens: Tokens): string {
  const code = tokens.filter((token) => !isText(token)).join(' ');
  return `${code.replace(/([a-z])(?=[A-Z])|_/g, '$1 ').toLowerCase()} `;
}

function limitIn(tokens: Tokens): Limit | undefined {
  const words = wordsOf(tokens);
  const [kind, stricter] = LIMITS.find(([, , pattern]) => pattern.test(words)) ?? [];
  // RSpec puts the tolerance first: `be_within(0.1).of(20)`.
  const at = tokens.includes('be_within')
    ? tokens.indexOf('be_within') + 1
    : tokens.findLastIndex(isNumber);
  const token = tokens[at];
  if (!kind || !stricter || !token) return undefined;
  const isOnTheLeft = /^[<>]=?$/.test(tokens[at + 1] ?? '');
  return { kind, token, stricter: isOnTheLeft ? -stricter : stricter };
}

/** A number after the compared values is a distance, or else a count of digits. */
function toleranceByPosition(links: readonly Link[]): Limit | undefined {
  const link = links.at(-1);
  if (!link) return undefined;
  const position = /closeTo$|^approximately$/i.test(link.name)
    ? 1
    : /equals?$/i.test(link.name)
      ? 2
      : NaN;
  const token = comparedBy(link)[position]?.[0] ?? '';
  const isDigits =
    /^(?:toBeCloseTo|assertAlmostEqual)$/.test(link.name) ||
    (link.name === 'Equal' && /^\d+$/.test(token));
  return isNumber(token) ? { kind: 'tolerance', token, stricter: isDigits ? 1 : -1 } : undefined;
}

/** The arguments of a matcher, without the test's context and the message for a failure. */
function comparedBy(link: Link): Tokens[] {
  const args = argumentsOf(link).filter((arg) => arg.join('') !== 't');
  const count = TAKES_ONE.test(link.name) ? 1 : TAKES_TWO.test(link.name) ? 2 : Infinity;
  if (args.length <= count) return args;
  const isMessage = (arg: Tokens) =>
    arg.slice(0, 4).some(isText) || /^(?:msg|message)$/.test(arg[0] ?? '');
  const message = args.findIndex((arg, at) => at >= count && isMessage(arg));
  if (message >= 0) return args.slice(0, message);
  // JUnit 4 takes the message first.
  return isText(args[0]?.[0] ?? '') ? args.slice(1) : args;
}

function codeRunBy(links: readonly Link[]): string | undefined {
  const [lambda] = links.flatMap(({ args }) => args).flatMap((arg) => findAll(arg, 'lambda'));
  return lambda?.lastNamedChild?.text.replace(/[\s{};]/g, '');
}

/** Whether it compares nothing but constants, as `expect(true).toBe(true)` does. */
export function isVacuous(tokens: Tokens): boolean {
  const isIdle = (token: string) => isLiteral(token) || /^(?:\W+|t|eq|be|Is|EqualTo)$/.test(token);
  return tokens.length > 0 && tokens.every(isIdle);
}

/** `assertTrue(false)` is another way to write `fail()`. */
export function alwaysFails(links: readonly Link[]): boolean {
  const link = links.at(-1);
  const call = `${link?.name}(${link?.args[0]?.text})`;
  return /(?:true|^assert|^ok)\(false\)$|false\(true\)$/i.test(call);
}
