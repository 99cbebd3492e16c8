import { cachedByText } from '../cached.js';
import { type Block, parseBlocks } from './blocks.js';
import { blankAsides } from './prose.js';

export interface Line {
  readonly raw: string;
  /** What the author says in their own voice: `raw` with spaces for code, quotations and comments. */
  readonly prose: string;
  /** The kind of block that the line is in, or null between blocks. */
  readonly block: Block['kind'] | null;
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

/** Four times the longest comment that GitHub accepts. */
export const MAX_CHARACTERS = 262_144;

/** Null when the text is too long or too deeply nested. */
export const readMarkdown = cachedByText((source): Document | null => {
  const text = source.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
  const blocks = text.length > MAX_CHARACTERS ? null : parseBlocks(text);
  if (!blocks) return null;

  const { prose, ownBlocks } = blankAsides(text, blocks);
  const rawLines = text.split('\n');
  const kinds = rawLines.map((): Line['block'] => null);
  for (const { kind, firstLine, lastLine } of blocks) kinds.fill(kind, firstLine, lastLine + 1);

  return {
    lines: prose
      .split('\n')
      .map((line, at) => ({ raw: rawLines[at] ?? '', prose: line, block: kinds[at] ?? null })),
    headings: ownBlocks
      .filter(({ kind }) => kind === 'heading')
      .map((one) => headingOf(one, text, prose)),
    codeBlocks: ownBlocks.filter(({ kind }) => kind === 'code').map(codeBlockOf),
  };
});

function headingOf(block: Block, text: string, prose: string): Heading {
  const { token, content, start, end, firstLine, lastLine } = block;
  const underlined = lastLine > firstLine;
  const from = start + (underlined ? 0 : text.slice(start, end).search(/(?<=[ \t])[^ \t]|$/));
  const to = underlined ? text.lastIndexOf('\n', end - 1) : from + content.length;
  const depth = Number(token.tag.slice(1));
  return { depth, text: prose.slice(from, to).trim(), underlined, firstLine, lastLine };
}

function codeBlockOf({ token, content, firstLine, lastLine }: Block): CodeBlock {
  const fence = token.markup || null;
  const lines = content.split('\n').slice(0, -1);
  const unclosed = fence !== null && firstLine + lines.length === lastLine;
  const language = /\S+/.exec(token.info)?.[0].toLowerCase() ?? '';
  return { language, fence, unclosed, lines, firstLine };
}
