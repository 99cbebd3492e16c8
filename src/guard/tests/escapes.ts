import type { Node } from 'web-tree-sitter';
import { isVacuous } from './checks.js';
import type { Language } from './languages.js';
import {
  argumentsOf,
  chainOf,
  conditionOf,
  firstLineOf,
  is,
  type Link,
  partsOf,
  pathOf,
  tokensOf,
} from './syntax.js';
import type { Escape } from './units.js';

const RETRY = /retr(?:y|ies)|flak[ye]|rerun/i;
/** In the name of a test call, as in `it.skip` or `fdescribe`. */
const MODIFIERS: readonly (readonly [Escape['kind'], RegExp])[] = [
  ['only', /^(?:only|focus|f(?:it|describe|context)|F[A-Z]\w+)$/],
  ['skip', /^(?:skip\w*|runIf|todo|fixme|pending|fail\w*|x\w+|[XP][A-Z]\w+)$/],
];
/** Among the arguments of a test call, as in `{ retry: 3 }`. */
const OPTIONS: readonly (readonly [Escape['kind'], RegExp])[] = [
  ['only', /^:?(?:only|focus)\b(?!\W+false)/],
  [
    'skip',
    /^:?(?:skip|todo|fails|pending|Pending)\b(?!\W+false)|^:?(?:if|unless|enabled\w*)\b(?!\W+true)/,
  ],
  ['retry', /^:?\w*(?:retr(?:y|ies)|flak[ye])\w*\b(?!\W+0\b)/i],
];
const SWALLOWING_CALL = /(?:^|\.)(?:runCatching|catch_unwind|suppress)\b/;
const PASSES_ON = /^(?:raise|done|reject)$/;

export function escape(
  kind: Escape['kind'],
  node: Node,
  tokens: readonly string[] = tokensOf(node),
): Escape {
  return { kind, tokens, quote: firstLineOf(node) };
}

export function markText({ text }: Node): string {
  return text.replace(/^(?:@(?:file:)?|#!?\[|\/\/ ?)/, '');
}

/** Go's build constraints are the only comments that count as marks. */
export function escapesOfMarks(marks: readonly Node[], { grammar, skipMark }: Language): Escape[] {
  return marks.flatMap((mark) => {
    const text = markText(mark);
    const skips = skipMark?.test(text) === true;
    if (is(mark, 'comment')) {
      const tags = text.replace(/^\S+/, 'build').match(/[\w.]+|!|&&|,/g) ?? [];
      const tokens = tags.map((tag) => (tag === ',' ? '&&' : tag));
      return skips && grammar === 'go' ? escape('skip', mark, tokens) : [];
    }
    if (RETRY.test(/^[\w.:]*/.exec(text)?.[0] ?? '')) return escape('retry', mark);
    return skips ? escape('skip', mark) : [];
  });
}

export function escapesOfModifiers(call: Node, links: readonly Link[]): Escape[] {
  return links.flatMap(({ name, args: [first] }) => {
    const kind = MODIFIERS.find(([, pattern]) => pattern.test(name))?.[0];
    const condition = first && name.endsWith('If') ? [name, ...tokensOf(first)] : [];
    return kind ? escape(kind, call, condition) : [];
  });
}

export function escapesOfOptions(args: readonly Node[]): Escape[] {
  return args
    .flatMap((arg) => (arg.type === 'object' ? partsOf(arg) : arg))
    .flatMap((option) => {
      const kind = OPTIONS.find(([, pattern]) => pattern.test(option.text))?.[0];
      return kind ? escape(kind, option) : [];
    });
}

/** What a call such as `jest.retryTimes(3)` sets for the tests around it. */
export function escapesOfSetting(call: Node, links: readonly Link[]): Escape[] {
  const path = pathOf(links);
  if (!/^(?:this|jest|vi|test)\./.test(path)) return [];
  if (RETRY.test(path)) return [escape('retry', call)];
  return /config/i.test(path) ? escapesOfOptions(links.flatMap(({ args }) => args)) : [];
}

/** What a call does to the checks in the functions that it is given. */
export function escapesOfWrapper(call: Node, links: readonly Link[], language: Language): Escape[] {
  const path = pathOf(links);
  if (SWALLOWING_CALL.test(path)) return [escape('catch', call, [])];
  if (/^(?:with_?)?retry/i.test(links.at(-1)?.name ?? '')) return [escape('retry', call, [])];
  const handler = handlerIn(links);
  return handler && !passesOn(handler, language) ? [escape('catch', handler, [])] : [];
}

/** The function in `.catch(handler)` or `.on('error', handler)`. */
export function handlerIn(links: readonly Link[]): Node | undefined {
  const listens = ({ name, args }: Link) =>
    /^on(?:ce)?$/.test(name) && /^.error.$/.test(args[0]?.text ?? '');
  return links.find((link) => link.name === 'catch' || listens(link))?.args.at(-1);
}

export function escapesOfHandlers(handlers: readonly Node[], language: Language): Escape[] {
  return handlers
    .filter((handler) => !passesOn(handler, language))
    .map((handler) => {
      const [header = ''] = firstLineOf(handler).split(/[{#]|:$/, 1);
      return escape('catch', handler, header.match(/\b[A-Z]\w*/g) ?? []);
    });
}

/** Whether every way through a handler throws the failure again, or checks it. */
function passesOn(node: Node, language: Language): boolean {
  const passes = (part: Node) => passesOn(part, language);
  if (is(node, 'throw', 'assert')) return true;
  if (is(node, 'branch')) {
    const arms = partsOf(node).filter((part) => !conditionOf(node)?.equals(part));
    return arms.length > 1 && arms.every(passes);
  }
  if (!is(node, 'call', 'member', 'name')) return partsOf(node).some(passes);
  const links = is(node, 'name') ? [{ name: node.text, args: [] }] : chainOf(node);
  const path = pathOf(links);
  if (PASSES_ON.test(path) || language.failure.test(path)) return true;
  return language.assertion.test(path) && !isVacuous(links.flatMap(argumentsOf).flat());
}
