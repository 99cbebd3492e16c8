import type { ChangedFile, FilePatch, PatchLine } from '../model/patch.js';
import { isLockfile } from '../text/diff/file-kind.js';
import { parseHunks } from '../text/diff/hunks.js';
import type { Violation } from './violation.js';

const COMMENT = /^(?:\/[/*]|[#*])/;

/**
 * Finds where a patch reverts the PR's own change: a file's whole change, or one whole replacement.
 * With `inPart`, one insertion counts too, if no code takes its place.
 */
export function undoings(
  patch: readonly FilePatch[],
  prFiles: readonly ChangedFile[],
  { inPart = false } = {},
): Violation[] {
  return patch.flatMap(({ path, added, removed }) => {
    const diff = prFiles.find((file) => file.path === path)?.patch;
    if (!diff || isLockfile(path)) return [];
    const textsOf = (lines: readonly PatchLine[]) =>
      lines.map(({ text }) => text.replace(/\s+/g, '')).filter(Boolean);
    const [puts, takes] = [textsOf(added), textsOf(removed)];
    const isUndone = (part: string) => {
      const change = parseHunks(part);
      const [wrote, replaced] = [textsOf(change.added), textsOf(change.removed)];
      // A diff shows a reindented line as both removed and added.
      const news = wrote.filter((line) => !replaced.includes(line));
      const olds = replaced.filter((line) => !wrote.includes(line));
      const isGone = news.every((line) => takes.includes(line) && !puts.includes(line));
      const isBack =
        olds.length > 0
          ? olds.every((line) => puts.includes(line))
          : (inPart || part === diff) && puts.every((line) => inPart && COMMENT.test(line));
      return news.length + olds.length > 0 && isGone && isBack;
    };
    if (![diff, ...diff.split(/^(?=@@ )/m)].some(isUndone)) return [];
    const quote = (removed[0] ?? added[0])?.text.trim();
    return { path, reason: "undoes the PR's own change", quote, removes: true };
  });
}
