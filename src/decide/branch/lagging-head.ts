import type { Look } from '../../model/look.js';
import { MINUTE } from '../../model/time.js';
import { short } from '../../text/words.js';
import type { Rule, RuleContext } from '../core/context.js';
import { waitThenAsk } from '../core/verdicts.js';

const PATIENCE = 60 * MINUTE;

export function lagOf({ snapshot, record: { look } }: RuleContext): Look['lag'] {
  const { pushed } = snapshot.head;
  if (pushed === undefined) return undefined;
  return look?.lag?.pushed === pushed ? look.lag : { pushed, since: snapshot.now };
}

/** GitHub can take seconds to show a push on its PR, and rarely hours. */
export const laggingHead: Rule = {
  name: 'Reading',
  evaluate(ctx) {
    const lag = lagOf(ctx);
    if (!lag) return [];
    const behind = `GitHub has not caught up with the push of ${short(lag.pushed)}`;
    return [
      waitThenAsk(
        ctx,
        { whoseMove: 'GitHub', reason: `${behind}.`, until: lag.since + PATIENCE },
        {
          topic: 'head-lags',
          reason: `${behind}, after an hour.`,
          ask: 'Can you push again, or close and reopen the PR?',
          answers: ['pause'],
          blocks: 'branch',
        },
      ),
    ];
  },
};
