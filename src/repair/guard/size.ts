import type { FilePatch } from '../../model/patch.js';
import { isLockfile } from '../../parse/file-kind.js';
import type { Violation } from './violation.js';

/** Names the largest file. Lockfiles do not count: one new dependency rewrites hundreds of lines. */
export function oversize(patch: readonly FilePatch[], maxChangedLines: number): Violation[] {
  const sizes = patch
    .filter(({ path }) => !isLockfile(path))
    .map(({ path, added, removed }) => ({ path, lines: added.length + removed.length }))
    .sort((a, b) => b.lines - a.lines);
  const total = sizes.reduce((sum, { lines }) => sum + lines, 0);
  const [largest] = sizes;
  if (!largest || total <= maxChangedLines) return [];
  const reason = `is the largest part of a patch of ${total} changed lines, over the limit of ${maxChangedLines}`;
  return [{ path: largest.path, reason }];
}
