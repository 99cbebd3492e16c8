import { MINUTE } from '../../model/time.js';
import { count, listOf } from '../../text/words.js';
import type { Rule, RuleContext } from '../core/context.js';
import { allPass, waiting, waitThenAsk } from '../core/verdicts.js';
import { ciOf } from './checks.js';

export const requiredChecks: Rule = {
  name: 'Required checks',
  evaluate(ctx) {
    const { jobs, runs } = ciOf(ctx);
    const reported = new Set(jobs.map(({ name }) => name));
    const missing = required(ctx).filter((name) => !reported.has(name));
    if (missing.length === 0) return [];

    const reason = `Waiting for ${listOf(missing)} to report, as the branch's rules require.`;
    // GitHub starts nothing for a conflicted PR, and a run that did not pass may hold the job back.
    const explained =
      ctx.snapshot.pr.mergeState === 'conflicting' ||
      (!allPass(ctx.earlier, 'CI') && runs.some(({ state }) => state !== 'passed'));
    if (explained) return [waiting('CI', reason)];
    const minutes = ctx.settings['ci-timeout-minutes'];
    return [
      waitThenAsk(
        ctx,
        { whoseMove: 'CI', reason, until: ctx.headSince + minutes * MINUTE },
        {
          topic: `missing:${missing.join()}`,
          reason: `The required ${listOf(missing)} did not report in ${count(minutes, 'minute')}.`,
          ask: 'Does a path filter skip its workflow, or has the check been renamed?',
          answers: ['pause'],
        },
      ),
    ];
  },
};

/** Classic branch protection costs a request, so it is read only when nothing else explains a block. */
function required({ snapshot, earlier, know }: RuleContext): readonly string[] {
  const { rules, pr, base, threads } = snapshot;
  const unexplained =
    pr.mergeState === 'blocked' &&
    rules.requiredChecks.length === 0 &&
    (pr.reviewDecision ?? 'approved') === 'approved' &&
    (!rules.resolveThreads || threads.every(({ resolved }) => resolved)) &&
    allPass(earlier, 'CI');
  return unexplained ? (know('classic-checks', { branch: base.ref }) ?? []) : rules.requiredChecks;
}
