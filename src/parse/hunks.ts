import parseDiff from 'parse-diff';
import type { FilePatch } from '../model/patch.js';

/** The changed lines of one file's unified diff. */
export function parseHunks(diff: string): Pick<FilePatch, 'added' | 'removed'> {
  const changes = parseDiff(diff)
    .flatMap((file) => file.chunks)
    .flatMap((chunk) => chunk.changes)
    .filter((change) => !change.content.startsWith('\\'));
  const linesOf = (type: 'add' | 'del') =>
    changes.flatMap((change) =>
      change.type === type ? [{ number: change.ln, text: change.content.slice(1) }] : [],
    );
  return { added: linesOf('add'), removed: linesOf('del') };
}

const MAX_PLACES = 50;

/** Where each run of new lines starts. */
export function placesOf({ path, added }: FilePatch): { path: string; lines: number[] } {
  const starts = added.filter((line, index) => added[index - 1]?.number !== line.number - 1);
  return { path, lines: starts.slice(0, MAX_PLACES).map((line) => line.number) };
}
