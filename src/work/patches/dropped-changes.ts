import type { Violation } from '../../guard/violation.js';
import { isLockfile } from '../../text/diff/file-kind.js';
import { hunksOf } from '../../text/diff/hunks.js';
import { DIFF } from '../checkout/read-patch.js';
import { conflictsIn } from '../repair/resolution.js';
import type { OrderScope } from '../work.js';

type Range = readonly [first: number, last: number];

/**
 * Finds a change of one side that git had merged cleanly, and that the resolution has put back as the
 * other side has it. A resolution that edits such a place further loses nothing.
 */
export async function droppedChanges(
  { checkout, head, base }: OrderScope,
  { marked, tree }: { marked: string; tree: string },
): Promise<Violation[]> {
  const found: Violation[] = [];
  for (const path of await checkout.changedPaths(marked, tree)) {
    if (isLockfile(path)) continue;
    const conflicts = conflictsIn((await checkout.read(marked, path))?.toString() ?? '');
    for (const [side, other] of [
      [head, 'the base'],
      [base, 'the PR'],
    ] as const) {
      const hunksTo = async (to: string) =>
        hunksIn(await checkout.text([...DIFF, '-U0', side, to, '--', path]));
      const kept = await hunksTo(tree);
      const keptLines = new Set(kept.flatMap(({ text }) => text.split('\n')));
      const lost = (await hunksTo(marked)).find(
        (hunk) =>
          !conflicts.some((conflict) => overlap(conflict, hunk.after)) &&
          (isPartlyBack(hunk.text, keptLines) ||
            !kept.some(
              ({ before, text }) => overlap(before, hunk.before) || text.includes(hunk.text),
            )),
      );
      if (!lost) continue;
      const reason = `loses a change of ${other} that had merged cleanly, at line ${lost.after[0]}`;
      found.push({ path, reason });
    }
  }
  return found;
}

function hunksIn(diff: string): { before: Range; after: Range; text: string }[] {
  const range = (start: number, lines: number): Range => [start, start + Math.max(0, lines - 1)];
  return hunksOf(diff).map(({ oldStart, oldLines, newStart, newLines, changes }) => ({
    before: range(oldStart, oldLines),
    after: range(newStart, newLines),
    text: changes.map(({ content }) => `${content}\n`).join(''),
  }));
}

/** Whether a line that a change had replaced is there again, without the one that replaced it. */
function isPartlyBack(change: string, kept: ReadonlySet<string>): boolean {
  const lost = change.split('\n').filter((line) => !kept.has(line));
  return ['+', '-'].every((sign) => lost.some((line) => line.startsWith(sign)));
}

function overlap(a: Range, b: Range): boolean {
  return a[0] <= b[1] && b[0] <= a[1];
}
