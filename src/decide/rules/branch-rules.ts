import { MINUTE } from '../../model/time.js';
import { count, listOf } from '../../report/words.js';
import { ciOf } from '../checks.js';
import type { Rule, Situation } from '../situation.js';
import { allPass, ask, waiting, waitThenAsk } from '../verdicts.js';

/** GitHub says BLOCKED and no more. This names the rule that no other gate accounts for. */
export const branchRules: Rule = {
  name: 'Branch rules',
  judge(s) {
    const { pr, base, rules, threads } = s.snapshot;
    const unresolved = threads.filter(({ resolved }) => !resolved).length;
    if (rules.resolveThreads && unresolved > 0 && allPass(s.earlier, 'Findings')) {
      const reason = `${base.ref} requires every conversation to be resolved: ${count(unresolved, 'thread')} left.`;
      return [waiting('reviewers', reason)];
    }
    if (pr.mergeState !== 'blocked' || !allPass(s.earlier)) return [];

    const question = { topic: 'blocked', answers: ['pause'] as const };
    const unmet = ciOf(s).jobs.filter(
      ({ name, state }) => rules.requiredChecks.includes(name) && state !== 'passed',
    );
    if (unmet.some(({ state }) => state !== 'running')) {
      const reason = `${base.ref} requires ${listOf(unmet.map(({ name }) => name))} to pass, even if it is ignored or accepted here.`;
      return [ask(s, { ...question, reason, ask: 'Can you make it pass, or lift the rule?' })];
    }
    const suspects = [
      ...unmet.map(({ name }) => `the check ${name}`),
      ...(rules.signatures ? ['signed commits'] : []),
      ...rules.others,
    ];
    const reason =
      suspects.length > 0
        ? `GitHub blocks the merge: ${base.ref} requires ${listOf(suspects)}.`
        : `GitHub blocks the merge by a rule of ${base.ref} that this token cannot see.`;
    return [
      waitThenAsk(
        s,
        {
          turn: 'GitHub',
          reason,
          until: lastActivity(s) + s.settings['ci-timeout-minutes'] * MINUTE,
        },
        { ...question, reason, ask: 'Can you see in the merge box what is missing?' },
      ),
    ];
  },
};

function lastActivity({ snapshot, headSince }: Situation): number {
  return Math.max(headSince, snapshot.reviews.at(-1)?.at ?? 0);
}
