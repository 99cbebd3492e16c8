import type { Point, Statement } from '../../../model/statement.js';
import { wordsOf } from './finding-words.js';

/** Cuts a text in front of each line that opens an item. What comes before the first is left out. */
export function itemsOf(prose: string, opens: (line: string) => boolean): string[] {
  const items: string[][] = [];
  for (const line of prose.split('\n')) {
    if (opens(line)) items.push([]);
    items.at(-1)?.push(line);
  }
  return items.map((lines) => lines.join('\n'));
}

export function pointOf(text: string, path?: string, line?: string): Point {
  const lines = text.replace(/<\/?blockquote>/g, '').split('\n');
  const last = lines.findLastIndex((each) => !/^[-*_\s]*$/.test(each));
  const words = wordsOf(
    lines
      .slice(0, last + 1)
      .join('\n')
      .trim(),
  );
  return { ...words, path: path ?? null, line: line ? Number(line) : null };
}

/** A point that names its place only in its text, as `src/a.js:12`. */
export function pointInProse(text: string): Point {
  const [, path, line] =
    /[`(]((?:[\w.@-]+\/)*[\w.-]+\.[a-z]\w{0,5})(?::|#L)(\d+)/i.exec(text) ??
    /`((?:[\w.@-]+\/)+[\w.-]+\.[a-z]\w{0,5})`/i.exec(text) ??
    [];
  return pointOf(text, path, line);
}

export function findingsOf(points: readonly Point[], announced = 0): Statement {
  return { state: 'findings', points, ...(announced > points.length && { incomplete: true }) };
}
