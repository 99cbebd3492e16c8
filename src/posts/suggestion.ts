import { readMarkdown } from '../text/markdown/document.js';

export interface SuggestedEdit {
  /** The first and last line to replace, counted from one. */
  readonly startLine: number;
  readonly line: number;
  readonly lines: readonly string[];
}

const BOM = '\uFEFF';
const SUGGESTION_FENCE = /(?:```|~~~)[ \t]*suggestion/i;

/** The replacement lines of a comment's only suggestion block. An empty list means a deletion. */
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

const ONLY_BRACKETS = /^[\s()[\]{},;]*$/;
const STRING_OR_COMMENT = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\/\/.*/g;

/** Whether a suggestion was written for a wider range than its own, and would double lines. */
export function repeatsNeighbours(text: string, edit: SuggestedEdit): boolean {
  const tidy = (line: string) => line.replace(/^\uFEFF/, '').trimEnd();
  const file = text.split('\n').map(tidy);
  const lines = edit.lines.map(tidy);
  const old = file.slice(edit.startLine - 1, edit.line);
  // Reversing the lines lets one function check both above and below the range.
  const above = file.slice(0, edit.startLine - 1).reverse();
  const ends = [
    overlaps(lines.toReversed(), old.toReversed(), above),
    overlaps(lines, old, file.slice(edit.line)),
  ];

  const sure = ends.map((end) => end.filter(({ isNew, isExact }) => isNew && isExact));
  if (sure.every((end) => end.length > 0)) return true;
  const linesWithWords = (run: readonly string[]) =>
    run.filter((line) => !ONLY_BRACKETS.test(line)).length;
  const copiesWords = ({ run, isNew, isExact }: Overlap) =>
    isNew && linesWithWords(run) > (isExact ? 0 : 1);
  if (ends.flat().some(copiesWords)) return true;

  // A repeated bracket may be intended, so it counts as a copy only if it explains the imbalance.
  const surplus = depth(lines) - depth(old);
  const mends = Math.abs(depth(file) + surplus) < Math.abs(depth(file));
  return surplus !== 0 && !mends && ends.flat().some(({ run }) => depth(run) === surplus);
}

interface Overlap {
  readonly run: readonly string[];
  /** The replaced lines did not end this way already. */
  readonly isNew: boolean;
  /** The indentation matches too. */
  readonly isExact: boolean;
}

/** Each run of lines that both ends the suggestion and follows its range. Blank lines do not count. */
function overlaps(...parts: [lines: string[], old: string[], following: string[]]): Overlap[] {
  const [lines = [], old = [], following = []] = parts.map((part) => part.filter(Boolean));
  return lines.flatMap((_line, start) => {
    const run = lines.slice(start);
    const resembles = (other: readonly string[]) =>
      run.every((line, at) => line.trim() === other[at]?.trim());
    if (!resembles(following)) return [];
    const isExact = run.every((line, at) => line === following[at]);
    return { run, isExact, isNew: !resembles(old.slice(-run.length)) };
  });
}

/** How many more brackets are opened than closed. */
function depth(lines: readonly string[]): number {
  const code = lines.map((line) => line.slice(0, 2000).replace(STRING_OR_COMMENT, '')).join('');
  return code.replace(/[^([{]/g, '').length - code.replace(/[^)\]}]/g, '').length;
}
