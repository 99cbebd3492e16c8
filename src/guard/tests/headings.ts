import type { Node } from 'web-tree-sitter';
import {
  escape,
  escapesOfMarks,
  escapesOfModifiers,
  escapesOfOptions,
  markText,
} from './escapes.js';
import type { Language } from './languages.js';
import { is, type Link, nameOf, partsOf, pathOf } from './syntax.js';
import type { Escape } from './units.js';

/** What the declaration of a test, a suite or a helper says about it. */
export interface Heading {
  readonly name: string;
  readonly isTest: boolean;
  /** Whether it is marked as test code, wherever it stands. */
  readonly isMarked: boolean;
  readonly escapes: readonly Escape[];
  readonly cases: readonly Node[];
  readonly body: readonly Node[];
}

/** A stand-in for `it` that may skip, such as `itIf(unix)` or `(unix ? it : it.skip)`. */
const CHOSEN_CALL =
  /^(?:(?:it|test|describe)(?:If|Unless|Skip|On|Or)\w*|maybe(?:It|Test|Describe)?\(|\([^\n]*\b(?:it|test|describe)\.skip\b)/;
const LISTS = ['list', 'element_value_array_initializer', 'collection_literal'];

/** A function or a class. `preceding` are the marks that the grammar puts before it. */
export function headingOfDeclaration(
  node: Node,
  preceding: readonly Node[],
  language: Language,
  mayBeTest: boolean,
): Heading {
  const { testName, testMark, caseMark } = language;
  const own = partsOf(node)
    .filter((part) => is(part, 'markList'))
    .flatMap(partsOf);
  const marks = [...preceding, ...own.filter((part) => is(part, 'ownMark'))];
  const matching = (pattern?: RegExp) => marks.filter((mark) => pattern?.test(markText(mark)));
  const name = nameOf(node);
  const hasTestMark = matching(testMark).length > 0;
  const isTest =
    is(node, 'function') && (hasTestMark || (mayBeTest && testName?.test(name) === true));
  // A test that calls a helper which is compiled out fails to compile, so the loss is noticed.
  const isCompiledHelper = language.grammar === 'rust' && is(node, 'function') && !isTest;
  return {
    name,
    isTest,
    isMarked: hasTestMark || matching(/^cfg\(.*\btest\b/).length > 0,
    escapes: isCompiledHelper ? [] : escapesOfMarks(marks, language),
    cases: matching(caseMark).flatMap((mark) => {
      const [list] = mark.descendantsOfType(LISTS);
      return list ? partsOf(list) : mark;
    }),
    body: partsOf(node).filter((part) => !is(part, 'markList')),
  };
}

/**
 * A call such as `it('adds', () => {})`. Other calls have no heading, even if they are named like
 * `pattern.test(text)`.
 */
export function headingOfCall(
  call: Node,
  links: readonly Link[],
  { testCall, skipCall }: Language,
): Heading | undefined {
  const path = pathOf(links);
  const isChosen = testCall !== undefined && CHOSEN_CALL.test(call.text.slice(0, 200));
  if (!isChosen && !testCall?.test(path)) return undefined;

  const args = links.flatMap((link) => link.args);
  const body = args.findLast((arg) => is(arg, 'lambda') || arg.type === 'block');
  const table = links.find(({ name }) => name === 'each' || name === 'for')?.args[0];
  const rest = args.filter((arg) => arg !== body && arg !== table);
  const title =
    rest.find(({ text }) => /^["'`]/.test(text)) ?? (links[0]?.name ? rest[0] : undefined);
  const mayLackBody = /^(?:test|it)\b/.test(path) && !skipCall.test(path);
  if (!title || !(body || mayLackBody)) return undefined;

  // Kotest skips a test whose title starts with `!`.
  const isBanged = call.text.startsWith('"!');
  return {
    name: title.text.replace(/^["'`]|["'`]$/g, '').slice(isBanged ? 1 : 0),
    isTest: !/describe|context|suite/i.test(path || firstWordsOf(call)),
    isMarked: false,
    escapes: [
      ...(isChosen || isBanged ? [escape('skip', call, [])] : escapesOfModifiers(call, links)),
      ...escapesOfOptions(rest.filter((arg) => arg !== title)),
    ],
    cases: table && !is(table, 'name') ? partsOf(table) : [],
    body: body ? [body] : [],
  };
}

function firstWordsOf({ text }: Node): string {
  return text.split(/["'`]/, 1).join('');
}
