import { DAY } from '../../model/time.js';
import { digest } from '../../text/digest.js';
import { listOf } from '../../text/words.js';
import type { Rule, RuleContext } from '../core/context.js';
import { rightsOf } from '../core/rights.js';
import { ask, passed, unknown, waitThenAsk } from '../core/verdicts.js';
import { agentTool, repairOrAsk } from '../repair/repair-or-ask.js';
import { mergedRival } from './take-turns.js';

export const conflicts: Rule = {
  name: 'Conflicts',
  evaluate(ctx) {
    const { pr, head, base } = ctx.snapshot;
    const since = unknownSince(ctx);
    if (since !== null) {
      const reason = 'GitHub has not worked out whether the PR can be merged.';
      return [
        waitThenAsk(
          ctx,
          { whoseMove: 'GitHub', reason, until: since + DAY },
          {
            topic: 'mergeability',
            reason,
            ask: 'Can you look at its merge box?',
            answers: ['pause'],
          },
        ),
      ];
    }
    if (pr.mergeState !== 'conflicting') return [passed(`None with ${base.ref}.`)];

    const paths = ctx.know('conflicts', { head: head.sha, other: base.sha });
    if (!paths) return [unknown(`Conflicts with ${base.ref}.`, { concern: 'conflict' })];
    const rival = mergedRival(ctx);
    const reason = [
      `Conflicts with ${base.ref}${paths.length > 0 ? ` in ${listOf(paths, 10)}` : ''}.`,
      ...(rival ? [`#${rival} merged first, so where the two disagree the merged side wins.`] : []),
    ].join(' ');
    // GitHub tells nobody of a conflict. It is the same one until the base is merged in or rebased on.
    const { commits } = ctx.snapshot;
    const lastMerge = commits.findLast(({ parents = [] }) => parents.length > 1);
    const news = { mention: true, cause: [paths, (lastMerge ?? commits[0])?.parents] };
    if (ctx.settings.merge === 'rebase') {
      return [
        ask(ctx, {
          ...news,
          topic: 'conflict',
          concern: 'conflict',
          reason: `${reason} PRs are merged by rebasing here, which could not replay a merge commit that resolves them.`,
          ask: `Can you rebase it on ${base.ref}?`,
          answers: ['pause'],
        }),
      ];
    }
    return [
      repairOrAsk(ctx, {
        ...news,
        item: {
          id: 'conflict',
          kind: 'conflict',
          causes: [digest(['conflict', head.sha, paths], 10)],
          title: reason,
          path: null,
          line: null,
          detail: paths.join('\n'),
          paths,
        },
        // A merge cannot be given to an author as a patch.
        tools: paths.length > 0 && rightsOf(ctx).mayPush ? agentTool(ctx) : [],
        topic: 'conflict',
        concern: 'conflict',
        ask: `Can you merge ${base.ref} and resolve them?`,
        answers: ['fix', 'pause'],
        reason,
      }),
    ];
  },
};

/** Since when GitHub has not known whether this head can be merged. */
export function unknownSince({ snapshot, record: { look } }: RuleContext): number | null {
  if (snapshot.pr.mergeState !== 'unknown' || snapshot.pr.state !== 'open') return null;
  return (look?.head === snapshot.head.sha ? look.unknownSince : null) ?? snapshot.now;
}
