import { posix } from 'node:path';
import type { FilePatch, PatchLine } from '../model/patch.js';
import { isCodeFile, isLockfile } from '../text/diff/file-kind.js';
import { sum } from '../text/words.js';
import type { Violation } from './violation.js';

/** Names the largest file. Lockfiles do not count: one new dependency rewrites hundreds of lines. */
export function oversize(patch: readonly FilePatch[], maxChangedLines: number): Violation[] {
  const sizes = patch
    .filter(({ path }) => !isLockfile(path))
    .map(({ path, added, removed }) => ({ path, lines: added.length + removed.length }))
    .sort((a, b) => b.lines - a.lines);
  const total = sum(sizes.map(({ lines }) => lines));
  const [largest] = sizes;
  if (!largest || total <= maxChangedLines) return [];
  const reason = `is the largest part of a patch of ${total} changed lines, over the limit of ${maxChangedLines}`;
  return [{ path: largest.path, reason }];
}

const SUBMODULE_MODE = '160000';
/** A deleted submodule has no mode afterwards, only this line. */
const POINTER = /^Subproject commit [0-9a-f]{40,64}$/;

export function submodules(patch: readonly FilePatch[]): Violation[] {
  return patch
    .filter(
      ({ mode, removed }) =>
        mode === SUBMODULE_MODE || (removed.length === 1 && POINTER.test(removed[0]?.text ?? '')),
    )
    .map(({ path }) => ({ path, reason: 'changes a submodule' }));
}

/** One NUL byte makes git call a source file binary, and would hide it from every other check. */
export function unreadableFiles(patch: readonly FilePatch[]): Violation[] {
  return patch
    .filter(({ path, binary }) => binary && isCodeFile(path) && !isLockfile(path))
    .filter(({ change }) => change !== 'deleted')
    .map(({ path }) => ({ path, reason: 'is binary, so its change cannot be checked' }));
}

const MARKER = /^(?:<{7}|>{7}|\|{7})(?:\s|$)/;
const DIVIDER = /^={7}\s*$/;
const TITLE = /^\p{L}[\p{L} ]{0,30}\s?$/u;

export function conflictMarkers(patch: readonly FilePatch[]): Violation[] {
  return patch.flatMap(({ path, added }) => {
    const marker = added.find(
      (line, at) =>
        MARKER.test(line.text) ||
        (DIVIDER.test(line.text) && isCodeFile(path) && !underlines(line, added[at - 1])),
    );
    return marker ? [{ path, reason: `holds a conflict marker on line ${marker.number}` }] : [];
  });
}

/** A docstring underlines its titles as Markdown does. */
function underlines(line: PatchLine, above: PatchLine | undefined): boolean {
  return above?.number === line.number - 1 && TITLE.test(above.text);
}

const LINK_MODE = '120000';
const OUTSIDE = /^(?:\/|~\/|[a-z]:|\.\.(?:\/|$))/i;
const GIT_FOLDER = /(?:^|\/)(?:\.git|git~1)[. ]{0,9}(?:\/|$)/i;
/** Where `name/..` leads depends on whether `name` is a link itself, which a patch cannot show. */
const CLIMBS_BACK = /(?:^|\/)(?!\.\.?\/)[^/]+\/(?:\.?\/)*\.\.(?:\/|$)/;

export function escapingLinks(patch: readonly FilePatch[]): Violation[] {
  return patch.flatMap((file) => {
    const reason = file.change === 'deleted' ? null : escapeOf(file);
    return reason ? [{ path: file.path, reason }] : [];
  });
}

function escapeOf({ path, mode, added }: FilePatch): string | null {
  if (GIT_FOLDER.test(path)) return 'is inside .git';
  if (path.toLowerCase() === '.gitmodules') return 'says where submodules come from';
  if (mode !== LINK_MODE) return null;
  const target = added.length === 1 ? added[0]?.text.replaceAll('\\', '/') : undefined;
  if (!target) return 'is a link whose target cannot be read';
  const resolved = posix.join(posix.dirname(path), target);
  if (OUTSIDE.test(resolved) || (OUTSIDE.test(target) && !target.startsWith('..'))) {
    return 'is a link that leaves the checkout';
  }
  if (GIT_FOLDER.test(resolved)) return 'is a link into .git';
  return CLIMBS_BACK.test(target) ? 'is a link that may leave the checkout through another' : null;
}
