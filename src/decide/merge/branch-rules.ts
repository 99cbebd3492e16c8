import { MINUTE } from '../../model/time.js';
import { count, listOf } from '../../text/words.js';
import { ciOf } from '../ci/checks.js';
import type { Rule } from '../core/context.js';
import { allPass, ask, unknown, waiting, waitThenAsk } from '../core/verdicts.js';
import { blockedForToken, mayLackWorkflows } from './token.js';

/** Covers what the base's rules require beyond the earlier gates. */
export const branchRules: Rule = {
  name: 'Branch rules',
  evaluate(ctx) {
    const { base, rules, threads } = ctx.snapshot;
    const unresolved = threads.filter(({ resolved }) => !resolved).length;
    if (rules.resolveThreads && unresolved > 0 && allPass(ctx.earlier, 'Findings')) {
      const reason = `${base.ref} requires every conversation to be resolved: ${count(unresolved, 'thread')} left.`;
      return [waiting('reviewers', reason)];
    }
    const red = ciOf(ctx).jobs.filter(
      ({ name, state }) =>
        rules.requiredChecks.includes(name) && !['passed', 'running'].includes(state),
    );
    if (red.length === 0 || !allPass(ctx.earlier, 'CI')) return [];
    return [
      ask(ctx, {
        topic: 'required-red',
        reason: `${base.ref} requires ${listOf(red.map(({ name }) => name))} to pass, even if it is ignored or accepted here.`,
        ask: 'Can you make it pass, or lift the rule?',
        answers: ['pause'],
      }),
    ];
  },
};

/** GitHub says BLOCKED and no more. This names the rules that no other gate accounts for. */
export const blocked: Rule = {
  name: 'Branch rules',
  evaluate(ctx) {
    const { pr, base, rules, reviews } = ctx.snapshot;
    if (pr.mergeState !== 'blocked' || !allPass(ctx.earlier)) return [];

    const running = ciOf(ctx).jobs.filter(
      ({ name, state }) => rules.requiredChecks.includes(name) && state === 'running',
    );
    const suspects = [
      ...running.map(({ name }) => `the check ${name}`),
      ...(rules.signatures ? ['signed commits'] : []),
      ...rules.others,
    ];
    const byToken = mayLackWorkflows(ctx);
    if (byToken === undefined) return [unknown('Why GitHub blocks the merge is not known yet.')];
    if (byToken && suspects.length === 0) return [blockedForToken(ctx)];
    const rule =
      suspects.length > 0
        ? `GitHub blocks the merge: ${base.ref} requires ${listOf(suspects)}.`
        : `GitHub blocks the merge by a rule of ${base.ref} that this token cannot see.`;
    const reason = byToken
      ? `${rule} Or the token lacks "workflows: write", since the PR edits a workflow.`
      : rule;
    const lastActivity = Math.max(ctx.headSince, reviews.at(-1)?.at ?? 0);
    return [
      waitThenAsk(
        ctx,
        {
          whoseMove: 'GitHub',
          reason,
          until: lastActivity + ctx.settings['ci-timeout-minutes'] * MINUTE,
        },
        {
          topic: 'blocked',
          reason,
          ask: 'Can you see in the merge box what is missing?',
          answers: ['pause'],
        },
      ),
    ];
  },
};
