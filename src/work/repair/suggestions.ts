import { isUtf8 } from 'node:buffer';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Suggestion } from '../../model/repair.js';
import type { LineRange } from '../../model/snapshot.js';
import { applySuggestions, repeatsNeighbours } from '../../posts/suggestion.js';
import type { Work } from '../work.js';

/** Returns why a suggestion cannot be applied to the head, or null if it can. */
export async function flawOf(
  work: Work,
  suggestion: Suggestion,
  all: readonly Suggestion[],
): Promise<string | null> {
  const { path, startLine, line, original } = suggestion;
  const overlaps = (other: Suggestion) =>
    other.path === path &&
    other.startLine <= line &&
    startLine <= other.line &&
    !isSameEdit(other, suggestion);
  if (all.some(overlaps)) return 'it overlaps another suggestion';

  const head = work.head;
  const bytes = await work.checkout.read(head, path);
  if (!bytes || !isUtf8(bytes)) return `${path} is not a UTF-8 text file in this head`;
  const text = bytes.toString();
  const edited = applySuggestions(text, [suggestion]);
  if (edited === null) return 'its lines are not in the file';
  if (edited === text) return 'it changes nothing';
  if (repeatsNeighbours(text, suggestion)) return 'it repeats the lines around its range';
  if (!original || original.commit === head) return null;

  // GitHub updates a thread's line numbers late after a push, so compare with what its author saw.
  await work.checkout.fetch(original.commit);
  const seen = (await work.checkout.read(original.commit, path))?.toString() ?? '';
  return linesAt(seen, original) === linesAt(text, suggestion)
    ? null
    : 'its lines have changed since';
}

function linesAt(text: string, { startLine, line }: LineRange): string {
  return text
    .split('\n')
    .slice(startLine - 1, line)
    .join('\n');
}

function isSameEdit(a: Suggestion, b: Suggestion): boolean {
  const edit = ({ path, startLine, line, lines }: Suggestion) =>
    JSON.stringify([path, startLine, line, lines]);
  return edit(a) === edit(b);
}

/** Applies suggestions that passed `flawOf` to the head's files, since they use its line numbers. */
export async function writeSuggestions(
  work: Work,
  suggestions: readonly Suggestion[],
): Promise<void> {
  const { checkout } = work;
  const distinct = suggestions.filter(
    (one, index) => suggestions.findIndex((other) => isSameEdit(one, other)) === index,
  );
  for (const path of new Set(distinct.map((suggestion) => suggestion.path))) {
    const text = (await checkout.read(work.head, path))?.toString() ?? '';
    const edits = distinct.filter((suggestion) => suggestion.path === path);
    await writeFile(join(checkout.folder, path), applySuggestions(text, edits) ?? text);
  }
}
