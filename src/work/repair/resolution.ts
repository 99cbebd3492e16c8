import type { FilePatch, PatchLine } from '../../model/patch.js';

const [OPENS, CLOSES] = [/^<{7,} pr/, /^>{7,} base/];

/** Git's diff3 markers, in order. The common ancestor's lines count against those of the two sides. */
const SECTIONS = [
  { marker: OPENS, weight: 1 },
  { marker: /^\|{7,} /, weight: -1 },
  { marker: /^={7,}\r?$/, weight: 1 },
  { marker: CLOSES, weight: 1 },
];

/**
 * The lines that a conflict resolution adds or drops, compared with keeping all of both sides'
 * work. That would be the lines of both sides, minus those of their common ancestor.
 */
export function resolutionPatch(
  marked: string,
  resolved: string,
): Pick<FilePatch, 'added' | 'removed'> {
  const expected = new Map<string, number>();
  const ancestral: PatchLine[] = [];
  let [section, weight] = [0, 1];
  for (const { number, text } of linesOf(marked)) {
    const next = SECTIONS[section];
    if (next?.marker.test(text)) [section, weight] = [(section + 1) % SECTIONS.length, next.weight];
    else {
      expected.set(text, (expected.get(text) ?? 0) + weight);
      if (weight < 0) ancestral.push({ number, text });
    }
  }
  const take = (text: string, step: 1 | -1) => {
    const left = expected.get(text) ?? 0;
    if (Math.sign(left) !== step) return false;
    expected.set(text, left - step);
    return true;
  };
  const novel = linesOf(resolved).filter(({ text }) => !take(text, 1));
  // Where both sides replaced a line, keeping only one of the replacements loses nothing.
  const replaced = ancestral.filter(({ text }) => take(text, -1));
  return {
    added: [...novel, ...replaced],
    removed: linesOf(marked).filter(({ text }) => take(text, 1)),
  };
}

/** The first and last line of each conflict that git has marked in a text. */
export function conflictsIn(marked: string): [first: number, last: number][] {
  const linesWith = (marker: RegExp) =>
    linesOf(marked).flatMap(({ number, text }) => (marker.test(text) ? number : []));
  const ends = linesWith(CLOSES);
  return linesWith(OPENS).map((start, index) => [start, ends[index] ?? start]);
}

function linesOf(text: string): PatchLine[] {
  return text.split('\n').map((line, index) => ({ number: index + 1, text: line }));
}
