import type { Answers } from '../../model/need.js';
import type { ChangedFile } from '../../model/patch.js';
import { sum } from '../words.js';
import { isCodeFile } from './file-kind.js';
import { parseHunks } from './hunks.js';

/** Compares two diffs by their changed lines, because merging the base does not alter those. */
export function ownChange(
  before: readonly ChangedFile[],
  after: readonly ChangedFile[],
): Answers['own-change'] {
  const old = new Map(before.map((file) => [file.path, file]));
  const current = new Map(after.map((file) => [file.path, file]));
  let lines = 0;
  for (const path of new Set([...old.keys(), ...current.keys()])) {
    const [was, is] = [old.get(path), current.get(path)];
    if (was && was.blob === is?.blob) continue;
    const opaque = was?.patch === null || is?.patch === null;
    if (opaque && isCodeFile(path)) return null;
    lines += opaque ? 1 : distance(changedLines(was), changedLines(is));
  }
  const newCodeFiles = after.filter(({ path }) => !old.has(path) && isCodeFile(path)).length;
  return { lines, newCodeFiles };
}

function changedLines(file: ChangedFile | undefined): string[] {
  const { added, removed } = parseHunks(file?.patch ?? '');
  return [...removed.map(({ text }) => `-${text}`), ...added.map(({ text }) => `+${text}`)];
}

/** Counts the lines that only one side has or, if there are none, the lines that have moved. */
function distance(a: readonly string[], b: readonly string[]): number {
  const surplus = new Map<string, number>();
  for (const line of a) surplus.set(line, (surplus.get(line) ?? 0) + 1);
  for (const line of b) surplus.set(line, (surplus.get(line) ?? 0) - 1);
  const unmatched = sum([...surplus.values()].map(Math.abs));
  return unmatched || a.filter((line, index) => line !== b[index]).length;
}
