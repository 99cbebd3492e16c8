import { listOf } from '../../text/words.js';
import { isSelected } from '../commands/consent.js';
import type { Rule, RuleContext } from '../core/context.js';
import { passed, unknown, waiting } from '../core/verdicts.js';
import { chainsFrom } from './depends-on.js';

export const takeTurns: Rule = {
  name: 'Turn',
  evaluate(ctx) {
    if (!ctx.settings['take-turns']) return [];
    const { pr, base, head } = ctx.snapshot;
    const undecided = [
      unknown("Whether it is this PR's turn is not known yet.", { blocks: 'model' }),
    ];
    const rivals = ctx.know('rivals', { pr: pr.number, base: base.ref });
    if (!rivals) return undecided;

    const stalled: number[] = [];
    for (const { number, head: other } of rivals.filter((rival) =>
      isSelected(rival, ctx.settings),
    )) {
      const paths = ctx.know('conflicts', { head: head.sha, other });
      if (!paths) return undecided;
      if (paths.length === 0) continue;
      const standing = ctx.know('standing', { number });
      if (!standing) return undecided;
      // A rival that depends on this PR, or on a later one, could be waiting for this one's turn to end.
      const waitsForLater = [...chainsFrom(ctx, number).keys()].some((link) => link >= pr.number);
      const moving = ['pending', 'ready'].includes(standing.status) && !standing.draft;
      if (!moving || waitsForLater) {
        stalled.push(number);
        continue;
      }
      return [
        waiting(`#${number}`, `Waiting behind #${number}, which conflicts in ${listOf(paths)}.`, {
          blocks: 'model',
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
export function mergedRival(ctx: RuleContext): number | undefined {
  return ctx.record.turns.findLast(
    ({ head, behind: number }) =>
      head === ctx.snapshot.head.sha && ctx.know('dependency', { number })?.state === 'done',
  )?.behind;
}
