import type { Violation } from '../../guard/violation.js';
import { isLockfile } from '../../text/diff/file-kind.js';
import { DIFF } from '../checkout/read-patch.js';
import type { OrderScope } from '../work.js';

type Range = readonly [first: number, last: number];

/**
 * Finds where a resolution leaves one side as it was, though the other side's change had merged cleanly there.
 * Changing such a place further is no loss.
 */
export async function droppedChanges(
  { checkout, head, base }: OrderScope,
  { marked, tree }: { marked: string; tree: string },
): Promise<Violation[]> {
  const found: Violation[] = [];
  for (const { path } of await checkout.changes(marked, tree)) {
    if (isLockfile(path)) continue;
    const conflicts = conflictsIn((await checkout.read(marked, path))?.toString() ?? '');
    for (const [side, other] of [
      [head, 'the base'],
      [base, 'the PR'],
    ] as const) {
      const hunksTo = async (to: string) =>
        hunksIn(await checkout.text([...DIFF, '-U0', side, to, '--', path]));
      const kept = await hunksTo(tree);
      const lost = (await hunksTo(marked)).find(
        (hunk) =>
          !conflicts.some((conflict) => overlap(conflict, hunk.after)) &&
          !kept.some(
            ({ before, text }) => overlap(before, hunk.before) || text.includes(hunk.text),
          ),
      );
      if (lost) {
        found.push({
          path,
          reason: `loses a change of ${other} that had merged cleanly, at line ${lost.after[0]}`,
        });
      }
    }
  }
  return found;
}

function hunksIn(diff: string): { before: Range; after: Range; text: string }[] {
  const range = (start = '', length = '1'): Range => [
    Number(start),
    Number(start) + Math.max(0, Number(length) - 1),
  ];
  return Array.from(
    `${diff}\n`.matchAll(
      /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@[^\n]*\n((?:[-+\\][^\n]*\n)*)/gm,
    ),
    ([, a, b, c, d, text = '']) => ({ before: range(a, b), after: range(c, d), text }),
  );
}

function conflictsIn(text: string): Range[] {
  const linesWith = (marker: RegExp) =>
    text.split('\n').flatMap((line, index) => (marker.test(line) ? index + 1 : []));
  const ends = linesWith(/^>{7,} base/);
  return linesWith(/^<{7,} pr/).map((start, index) => [start, ends[index] ?? start]);
}

function overlap(a: Range, b: Range): boolean {
  return a[0] <= b[1] && b[0] <= a[1];
}
