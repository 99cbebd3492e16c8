import markdownIt, { type MarkdownIt, type Token } from 'markdown-it';

/** A piece of Markdown with no blocks inside it, or a whole quotation. */
export interface Block {
  readonly kind: 'paragraph' | 'heading' | 'code' | 'html' | 'blockquote' | 'rule';
  readonly token: Token;
  /** The code, or a heading's text. */
  readonly content: string;
  /** Offsets into the text. A block starts after any list markers. */
  readonly start: number;
  readonly end: number;
  /** Line indexes from zero, both inclusive. */
  readonly firstLine: number;
  readonly lastLine: number;
}

const KINDS: Partial<Record<string, Block['kind']>> = {
  paragraph_open: 'paragraph',
  heading_open: 'heading',
  fence: 'code',
  code_block: 'code',
  html_block: 'html',
  blockquote_open: 'blockquote',
  hr: 'rule',
};

/** markdown-it silently skips what is nested deeper. A list takes two levels. */
const MAX_NESTING = 50;
/** markdown-it looks ahead to the next blank line for each quotation, which can be quadratic. */
const MAX_LOOKS_AHEAD = 500_000;

/** The blocks of a text with `\n` line ends, in order. Null if it is too deeply nested or tangled. */
export function parseBlocks(text: string): Block[] | null {
  const { tokens, starts, looksAhead } = tokenize(text.endsWith('\n') ? text : `${text}\n`);
  if (looksAhead > MAX_LOOKS_AHEAD) return null;

  const lineEnds = Array.from(text.matchAll(/\n/g), ({ index }) => index);
  const blocks: Block[] = [];
  let quotations = 0;
  for (const [at, token] of tokens.entries()) {
    const isQuoted = quotations > 0;
    if (token.tag === 'blockquote') quotations += token.nesting;
    if (isQuoted || !token.map) continue;
    if (token.type === 'list_item_open' && token.level + 1 >= MAX_NESTING) return null;
    const kind = KINDS[token.type];
    if (!kind) continue;
    const content = (kind === 'heading' ? tokens[at + 1] : token)?.content ?? '';
    const [firstLine, lastLine] = [token.map[0], token.map[1] - 1];
    const [start, end] = [starts[at] ?? 0, lineEnds[lastLine] ?? text.length];
    blocks.push({ kind, token, content, start, end, firstLine, lastLine });
  }
  return blocks;
}

/** Built on first use, because that takes a few milliseconds and an idle run may parse nothing. */
let parser: MarkdownIt | undefined;
const notes = { starts: [] as number[], looksAhead: 0 };

function tokenize(text: string) {
  parser ??= createParser();
  Object.assign(notes, { starts: [], looksAhead: 0 });
  return { tokens: parser.parse(text, {}), ...notes };
}

/** Tokens have line numbers only, so a rule that runs before all others notes their offsets. */
function createParser(): MarkdownIt {
  const created = markdownIt('commonmark', { maxNesting: MAX_NESTING });
  created.block.ruler.before(
    'code',
    'notes',
    ({ tokens, bMarks, tShift }, line, _endLine, isLookingAhead) => {
      if (isLookingAhead) return ++notes.looksAhead > MAX_LOOKS_AHEAD;
      notes.starts[tokens.length] = (bMarks[line] ?? 0) + (tShift[line] ?? 0);
      return false;
    },
    { alt: ['blockquote'] },
  );
  return created.disable(['inline', 'reference']);
}
