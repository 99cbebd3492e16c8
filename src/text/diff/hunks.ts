import parseDiff from 'parse-diff';
import type { FilePatch } from '../../model/patch.js';

export function hunksOf(diff: string): parseDiff.Chunk[] {
  return parseDiff(diff).flatMap((file) => file.chunks);
}

/** The changed lines of one file's unified diff. */
export function parseHunks(diff: string): Pick<FilePatch, 'added' | 'removed'> {
  const changes = hunksOf(diff)
    .flatMap((chunk) => chunk.changes)
    .filter((change) => !change.content.startsWith('\\'));
  const linesOf = (type: 'add' | 'del') =>
    changes.flatMap((change) =>
      change.type === type ? [{ number: change.ln, text: change.content.slice(1) }] : [],
    );
  return { added: linesOf('add'), removed: linesOf('del') };
}

const MAX_PLACES = 50;

/** Where each run of new lines starts, and the line before each plain deletion. */
export function placesOf({ path, change, added, removed }: FilePatch): {
  path: string;
  lines: number[];
} {
  const places = new Set<number>();
  const [addedAt, removedAt] = [added, removed].map(
    (lines) => new Set(lines.map(({ number }) => number)),
  );
  const last = Math.max(added.at(-1)?.number ?? 0, removed.at(-1)?.number ?? 0);
  for (let [before, after] = [1, 1]; Math.min(before, after) <= last; before++, after++) {
    if (addedAt?.has(after)) places.add(after);
    else if (removedAt?.has(before)) places.add(Math.max(1, after - 1));
    while (removedAt?.has(before)) before++;
    while (addedAt?.has(after)) after++;
  }
  return { path, lines: change === 'deleted' ? [] : [...places].slice(0, MAX_PLACES) };
}
