import { cachedByText } from '../../../text/cached.js';

/** A bot's Markdown, made safe to search: what it quotes as code cannot pass for its own markup. */
export interface Markup {
  /** Each code span and fenced block is one token, and hidden comments are gone. */
  readonly prose: string;
  /** What the hidden comments say. */
  readonly hidden: readonly string[];
  /** Puts the code back into a piece of `prose`. */
  readonly restore: (piece: string) => string;
}

/** A `<details>` element. */
export interface Fold {
  readonly start: number;
  readonly end: number;
  readonly summary: string;
  readonly content: string;
}

export const CODE_TOKEN = /\uE000\d+\uE001/g;

const OPENER = /^([ \t>]*)(`{3,}(?=[^`\n]*$)|~{3,})|\\`|`+|<!--|\uE000/gm;

/**
 * Unlike `readMarkdown`, this takes a fence at any indent and inside HTML. Stored finding ids are
 * made from its result, so it cannot follow CommonMark.
 */
export const markupOf = cachedByText((body): Markup => {
  const text = body.replaceAll('\r\n', '\n');
  const code: string[] = [];
  const hidden: string[] = [];
  const spanEnds = spanEndsOf(text);
  const lastCommentEnd = text.lastIndexOf('-->');
  const opener = new RegExp(OPENER);
  let prose = '';
  let cursor = 0;

  for (let match = opener.exec(text); match; match = opener.exec(text)) {
    const [token, margin = '', fence] = match;
    const start = match.index + margin.length;
    let end: number | undefined;
    if (fence) end = endOfFence(text, opener.lastIndex, fence, margin);
    else if (token === '\uE000') end = opener.lastIndex;
    else if (token !== '<!--') end = spanEnds.get(start);
    else if (lastCommentEnd >= opener.lastIndex) end = text.indexOf('-->', opener.lastIndex) + 3;
    if (end === undefined) continue;

    prose += text.slice(cursor, start);
    if (token === '<!--') hidden.push(text.slice(start + 4, end - 3).trim());
    else prose += `\uE000${String(code.push(text.slice(start, end)) - 1)}\uE001`;
    cursor = opener.lastIndex = end;
  }
  return {
    prose: prose + text.slice(cursor),
    hidden,
    restore: (piece) => piece.replace(CODE_TOKEN, (at) => code[Number(at.slice(1, -1))] ?? ''),
  };
});

/** For each run of backticks, the end of the next such run on its line. */
function spanEndsOf(text: string): Map<number, number> {
  const ends = new Map<number, number>();
  const latest = new Map<string, number>();
  for (const { 0: run, index } of text.matchAll(/`+|\n/g)) {
    if (run === '\n') {
      latest.clear();
      continue;
    }
    const start = latest.get(run);
    if (start !== undefined) ends.set(start, index + run.length);
    latest.set(run, index);
  }
  return ends;
}

function endOfFence(text: string, from: number, fence: string, margin: string): number {
  const isQuoted = margin.includes('>');
  const lines = /\n([ \t>]*)(.*)/g;
  lines.lastIndex = from;
  for (let line = lines.exec(text); line; line = lines.exec(text)) {
    const [, indent = '', rest = ''] = line;
    if (isQuoted && !indent.includes('>')) return line.index;
    const closes = rest.startsWith(fence) && /^[`~]+\s*$/.test(rest);
    if (closes && isQuoted === indent.includes('>')) return lines.lastIndex;
  }
  return text.length;
}

/** The outermost folds. One that is never closed is not a fold. */
export function foldsOf(prose: string): Fold[] {
  const open: RegExpExecArray[] = [];
  const pairs: { opener: RegExpExecArray; closer: RegExpExecArray }[] = [];
  for (const tag of prose.matchAll(/<(\/?)details(?:\s[^<>]*)?>/gi)) {
    if (!tag[1]) {
      open.push(tag);
      continue;
    }
    const opener = open.pop();
    if (!opener) continue;
    while ((pairs.at(-1)?.opener.index ?? -1) > opener.index) pairs.pop();
    pairs.push({ opener, closer: tag });
  }
  return pairs.map(({ opener, closer }) => {
    const inside = prose.slice(opener.index + opener[0].length, closer.index);
    const [head = '', summary = ''] = /^[\s>]*<summary>([^]*?)<\/summary>/i.exec(inside) ?? [];
    const end = closer.index + closer[0].length;
    return {
      start: opener.index,
      end,
      summary: summary.trim(),
      content: inside.slice(head.length),
    };
  });
}

export function replaceFolds(prose: string, by: (fold: Fold) => string = () => ''): string {
  let result = '';
  let cursor = 0;
  for (const fold of foldsOf(prose)) {
    result += prose.slice(cursor, fold.start) + by(fold);
    cursor = fold.end;
  }
  return result + prose.slice(cursor);
}
