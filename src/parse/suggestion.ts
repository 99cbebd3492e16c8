import { readMarkdown } from './markdown/document.js';

export interface SuggestedEdit {
  /** The first and last line to replace, counted from one. */
  readonly startLine: number;
  readonly line: number;
  readonly lines: readonly string[];
}

const BOM = '\uFEFF';
const SUGGESTION_FENCE = /(?:```|~~~)[ \t]*suggestion/i;

/** The replacement lines of a comment's one suggestion block. None at all means a deletion. */
export function parseSuggestion(body: string): string[] | null {
  if (!SUGGESTION_FENCE.test(body)) return null;
  const blocks = readMarkdown(body)?.codeBlocks ?? [];
  // A fence left open anywhere means that an inner fence may have cut the suggestion short.
  if (blocks.some((block) => block.unclosed)) return null;
  const [only, another] = blocks.filter((block) => block.language === 'suggestion');
  return only && !another ? [...only.lines] : null;
}

/** Null when a range is outside the file or overlaps another. */
export function applySuggestions(text: string, edits: readonly SuggestedEdit[]): string | null {
  const bom = text.startsWith(BOM) ? BOM : '';
  const content = text.slice(bom.length);
  const original = content.match(/[^\n]*\n|[^\n]+/g) ?? [];

  let result = '';
  let done = 0;
  for (const { startLine, line, lines } of edits.toSorted((a, b) => a.startLine - b.startLine)) {
    const last = original[line - 1];
    if (!Number.isInteger(startLine) || startLine <= done || startLine > line || !last) return null;
    const lineEnd = lastLineEnd(last.endsWith('\n') ? last : content);
    result += original.slice(done, startLine - 1).join('');
    result += lines.map((replacement) => replacement + lineEnd).join('');
    done = line;
  }
  result += original.slice(done).join('');

  if (!content.endsWith('\n')) result = result.replace(/\r?\n$/, '');
  // GitHub copies the first line into a suggestion with its BOM.
  const repeatsBom = result.startsWith(BOM) && !content.startsWith(BOM);
  return repeatsBom ? result : bom + result;
}

function lastLineEnd(text: string): string {
  return text[text.lastIndexOf('\n') - 1] === '\r' ? '\r\n' : '\n';
}
