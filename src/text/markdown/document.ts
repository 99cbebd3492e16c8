import { parseBlocks, type Block } from './blocks.js';
import { blankAsides } from './prose.js';

export interface Line {
  readonly raw: string;
  /** What the author says in their own voice: `raw` with spaces for code, quotations and comments. */
  readonly prose: string;
  /** The kind of block that the line is in, or null between blocks. */
  readonly block: Block['node']['type'] | null;
}

export interface Heading {
  readonly depth: number;
  readonly text: string;
  readonly underlined: boolean;
  readonly firstLine: number;
  readonly lastLine: number;
}

export interface CodeBlock {
  /** In lower case, or empty. */
  readonly language: string;
  /** The opening backticks or tildes. An indented block has none. */
  readonly fence: string | null;
  readonly unclosed: boolean;
  readonly lines: readonly string[];
  readonly firstLine: number;
}

/** Quoted and commented-out headings and code are left out. Line indexes start at zero. */
export interface Document {
  readonly lines: readonly Line[];
  readonly headings: readonly Heading[];
  readonly codeBlocks: readonly CodeBlock[];
}

/** Null when the text is too long or too deeply nested to parse in reasonable time. */
export function readMarkdown(source: string): Document | null {
  const text = source.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
  const blocks = parseBlocks(text);
  if (!blocks) return null;

  const { prose, ownBlocks } = blankAsides(text, blocks);
  const rawLines = text.split('\n');
  const kinds = rawLines.map((): Line['block'] => null);
  for (const { node, firstLine, lastLine } of blocks) {
    kinds.fill(node.type, firstLine, lastLine + 1);
  }

  return {
    lines: prose
      .split('\n')
      .map((line, at) => ({ raw: rawLines[at] ?? '', prose: line, block: kinds[at] ?? null })),
    headings: ownBlocks.flatMap((block) => headingOf(block, prose)),
    codeBlocks: ownBlocks.flatMap((block) => codeBlockOf(block, text)),
  };
}

function headingOf({ node, firstLine, lastLine }: Block, prose: string): Heading[] {
  if (node.type !== 'heading') return [];
  const start = node.children.at(0)?.position?.start.offset ?? 0;
  const end = node.children.at(-1)?.position?.end.offset ?? 0;
  const text = prose.slice(start, end).trim();
  return [{ depth: node.depth, text, underlined: lastLine > firstLine, firstLine, lastLine }];
}

function codeBlockOf({ node, start, end, firstLine }: Block, text: string): CodeBlock[] {
  if (node.type !== 'code') return [];
  const [opening = '', ...rest] = text.slice(start, end).split('\n');
  const fence = /^(?:`{3,}|~{3,})/.exec(opening)?.[0] ?? null;
  // The value of an empty block and of one blank line are the same; the source tells them apart.
  const lines = node.value === '' && rest.length < 2 ? [] : node.value.split('\n');
  const closed = rest.length === lines.length + 1 && rest.at(-1)?.includes(fence ?? '') === true;
  const language = node.lang?.toLowerCase() ?? '';
  return [{ language, fence, unclosed: fence !== null && !closed, lines, firstLine }];
}
