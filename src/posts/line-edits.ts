import type { FilePatch } from '../model/patch.js';
import type { LineRange } from '../model/snapshot.js';
import { hunksOf } from '../text/diff/hunks.js';
import { applySuggestions, type SuggestedEdit } from './suggestion.js';

/** Lines of a file, and what takes their place. */
export interface LineEdit extends SuggestedEdit {
  readonly path: string;
}

/** A file's change as suggestions. Null if it cannot be written that way. */
export function lineEditsOf(
  { path, added, removed }: FilePatch,
  before: string,
  after: string,
): LineEdit[] | null {
  const [old, fresh] = [before.split('\n'), after.split('\n')];
  const [addedAt, removedAt] = [added, removed].map(
    (lines) => new Set(lines.map(({ number }) => number)),
  );
  const edits: LineEdit[] = [];
  for (let [from, to] = [1, 1]; from <= old.length; from++, to++) {
    const [startLine, first] = [from, to];
    while (removedAt?.has(from)) from++;
    while (addedAt?.has(to)) to++;
    const lines = fresh.slice(first - 1, to - 1);
    if (from > startLine) edits.push({ path, startLine, line: from - 1, lines });
    else if (lines.length > 0) {
      // An insertion has no line of its own, so it takes a neighbour along.
      const line = Math.max(1, from - 1);
      const kept = old[line - 1] ?? '';
      edits.push({
        path,
        startLine: line,
        line,
        lines: from > 1 ? [kept, ...lines] : [...lines, kept],
      });
    }
  }
  return applySuggestions(before, edits) === after ? edits : null;
}

/** GitHub takes a review comment only on lines that one hunk of the PR's diff shows. */
export function isInDiff({ startLine, line }: LineRange, diff: string): boolean {
  return hunksOf(diff).some(
    ({ newStart, newLines }) => startLine >= newStart && line < newStart + newLines,
  );
}
