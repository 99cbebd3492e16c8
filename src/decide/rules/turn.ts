import { listOf } from '../../report/words.js';
import { chainsFrom } from '../dependencies.js';
import { entriesOf } from '../memory.js';
import { isSelected } from '../selection.js';
import type { Rule, Situation } from '../situation.js';
import { passed, unknown, waiting } from '../verdicts.js';

export const turn: Rule = {
  name: 'Turn',
  judge(s) {
    if (!s.settings['take-turns']) return [];
    const { pr, base, head } = s.snapshot;
    const undecided = [
      unknown("Whether it is this PR's turn is not known yet.", { holds: 'model' }),
    ];
    const rivals = s.know('rivals', { pr: pr.number, base: base.ref });
    if (!rivals) return undecided;

    const stalled: number[] = [];
    for (const { number, head: other } of rivals.filter((rival) => isSelected(rival, s.settings))) {
      const paths = s.know('conflicts', { head: head.sha, other });
      if (!paths) return undecided;
      if (paths.length === 0) continue;
      const standing = s.know('standing', { number });
      if (!standing) return undecided;
      // A rival that depends on this PR, or on a later one, could be waiting for this one's turn to end.
      const waitsForLater = [...chainsFrom(s, number).keys()].some((link) => link >= pr.number);
      const moving = ['pending', 'ready'].includes(standing.status) && !standing.draft;
      if (!moving || waitsForLater) {
        stalled.push(number);
        continue;
      }
      return [
        waiting(`#${number}`, `Waiting behind #${number}, which conflicts in ${listOf(paths)}.`, {
          holds: 'model',
          watch: [{ kind: 'standing', args: { number } }],
          note: { type: 'turn', behind: number },
        }),
      ];
    }
    if (stalled.length === 0) return [];
    const watch = stalled.map((number) => ({ kind: 'standing', args: { number } }) as const);
    const names = listOf(stalled.map((number) => `#${number}`));
    return [passed(`It would conflict with ${names}, which cannot go first.`, { watch })];
  },
};

/** The PR that this head waited behind, once it has merged. */
export function mergedRival(s: Situation): number | undefined {
  return entriesOf(s.memory, 'turn').findLast(
    ({ head, behind: number }) =>
      head === s.snapshot.head.sha && s.know('dependency', { number })?.state === 'done',
  )?.behind;
}
