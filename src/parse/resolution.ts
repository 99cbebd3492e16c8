import type { FilePatch, PatchLine } from '../model/patch.js';

/** What a marker line says of the lines after it, in git's diff3 style. */
const SECTIONS = [
  { marker: /^<{7,} pr/, weight: 1 },
  { marker: /^\|{7,} /, weight: -1 },
  { marker: /^={7,}\r?$/, weight: 1 },
  { marker: /^>{7,} base/, weight: 1 },
];

/**
 * What a resolution adds to, and loses of, both sides' work. Keeping all of that work would give
 * the lines of both sides, less those of their common ancestor.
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
  // A line that both sides replaced has two successors, and keeping one of them loses nothing.
  const replaced = ancestral.filter(({ text }) => take(text, -1));
  return {
    added: [...novel, ...replaced],
    removed: linesOf(marked).filter(({ text }) => take(text, 1)),
  };
}

function linesOf(text: string): PatchLine[] {
  return text.split('\n').map((line, index) => ({ number: index + 1, text: line }));
}
