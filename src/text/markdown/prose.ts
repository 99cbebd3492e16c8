import type { Block } from './blocks.js';

type Range = readonly [start: number, end: number];

const INLINE_OPENER = /\\[\\`<]|`+|<!--|<(blockquote|pre|code)(?=[\s>])/gi;

/**
 * Blanks what is not said in the author's own voice: quotations, code blocks, HTML comments, and
 * the later lines of a code span. Every offset and line end stays where it was.
 */
export function blankAsides(
  text: string,
  blocks: readonly Block[],
): { prose: string; ownBlocks: Block[] } {
  const asides: Range[] = [];
  const ownBlocks: Block[] = [];
  const endOfComment = commentCloser(text);
  let cursor = 0;

  for (const block of blocks) {
    const isOwn = block.start >= cursor;
    if (isOwn) ownBlocks.push(block);
    if (block.end <= cursor) continue;
    const start = Math.max(block.start, cursor);
    const found: Range[] =
      block.kind === 'code' || block.kind === 'blockquote'
        ? [[start, block.end]]
        : inlineAsides(text, { ...block, start }, endOfComment);
    for (const aside of found) asides.push(aside);
    cursor = asides.at(-1)?.[1] ?? 0;
  }
  return { prose: blank(text, asides), ownBlocks };
}

/** The asides that open in a block. The last may end in a later block. */
function inlineAsides(
  text: string,
  { kind, start, end }: Block,
  endOfComment: (from: number) => number | null,
): Range[] {
  const source = text.slice(start, end);
  const endOfSpan = spanCloser(source);
  const opener = new RegExp(INLINE_OPENER);
  const asides: Range[] = [];

  for (let match = opener.exec(source); match; match = opener.exec(source)) {
    const [token, element] = match;
    const at = start + match.index;
    if (token.startsWith('`') && kind !== 'html') {
      const closer = endOfSpan(token, opener.lastIndex);
      if (closer === null) continue;
      const lineEnd = source.slice(match.index, closer).indexOf('\n');
      if (lineEnd >= 0) asides.push([at + lineEnd, start + closer]);
      opener.lastIndex = closer + token.length;
    } else if (token === '<!--') {
      const closer = endOfComment(at) ?? (kind === 'html' ? end : null);
      if (closer === null) continue;
      asides.push([at, closer]);
      opener.lastIndex = closer - start;
    } else if (element) {
      const closer = endOfElement(text, element, at);
      asides.push([at + token.length, closer]);
      opener.lastIndex = closer - start;
    }
  }
  return asides;
}

/** Remembering the last closing tag saves a search to the end for each unclosed opening tag. */
function commentCloser(text: string): (from: number) => number | null {
  const last = text.lastIndexOf('-->');
  return (from) => (last > from ? text.indexOf('-->', from) + '-->'.length : null);
}

function spanCloser(source: string): (ticks: string, from: number) => number | null {
  const last = new Map(Array.from(source.matchAll(/`+/g), (run) => [run[0], run.index]));
  return (ticks, from) => {
    if ((last.get(ticks) ?? -1) < from) return null;
    const runs = /`+/g;
    runs.lastIndex = from;
    let run = runs.exec(source);
    while (run && run[0] !== ticks) run = runs.exec(source);
    return run?.index ?? null;
  };
}

function endOfElement(text: string, name: string, from: number): number {
  const tags = new RegExp(`<(/?)${name}(?=[\\s>])`, 'gi');
  tags.lastIndex = from;
  let depth = 0;
  for (let tag = tags.exec(text); tag; tag = tags.exec(text)) {
    depth += tag[1] ? -1 : 1;
    if (depth === 0) return tag.index;
  }
  return text.length;
}

function blank(text: string, ranges: readonly Range[]): string {
  let result = '';
  for (const [start, end] of ranges) {
    result += text.slice(result.length, start) + text.slice(start, end).replace(/[^\n]/g, ' ');
  }
  return result + text.slice(result.length);
}
