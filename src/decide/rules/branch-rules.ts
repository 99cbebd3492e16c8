import { count, listOf } from '../../report/words.js';
import { ciOf } from '../checks.js';
import type { Rule } from '../situation.js';
import { allPass, ask, waiting } from '../verdicts.js';

/** Where the base's rules ask for more than the gates before this one do. */
export const branchRules: Rule = {
  name: 'Branch rules',
  judge(s) {
    const { base, rules, threads } = s.snapshot;
    const unresolved = threads.filter(({ resolved }) => !resolved).length;
    if (rules.resolveThreads && unresolved > 0 && allPass(s.earlier, 'Findings')) {
      const reason = `${base.ref} requires every conversation to be resolved: ${count(unresolved, 'thread')} left.`;
      return [waiting('reviewers', reason)];
    }
    const red = ciOf(s).jobs.filter(
      ({ name, state }) =>
        rules.requiredChecks.includes(name) && !['passed', 'running'].includes(state),
    );
    if (red.length === 0 || !allPass(s.earlier, 'CI')) return [];
    return [
      ask(s, {
        topic: 'required-red',
        reason: `${base.ref} requires ${listOf(red.map(({ name }) => name))} to pass, even if it is ignored or accepted here.`,
        ask: 'Can you make it pass, or lift the rule?',
        answers: ['pause'],
      }),
    ];
  },
};
