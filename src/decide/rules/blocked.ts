import { MINUTE } from '../../model/time.js';
import { listOf } from '../../report/words.js';
import { ciOf } from '../checks.js';
import type { Rule } from '../situation.js';
import { allPass, waitThenAsk } from '../verdicts.js';

/** GitHub says BLOCKED and no more. This names the rules that no other gate accounts for. */
export const blocked: Rule = {
  name: 'Branch rules',
  judge(s) {
    const { pr, base, rules, reviews } = s.snapshot;
    if (pr.mergeState !== 'blocked' || !allPass(s.earlier)) return [];

    const running = ciOf(s).jobs.filter(
      ({ name, state }) => rules.requiredChecks.includes(name) && state === 'running',
    );
    const suspects = [
      ...running.map(({ name }) => `the check ${name}`),
      ...(rules.signatures ? ['signed commits'] : []),
      ...rules.others,
    ];
    const reason =
      suspects.length > 0
        ? `GitHub blocks the merge: ${base.ref} requires ${listOf(suspects)}.`
        : `GitHub blocks the merge by a rule of ${base.ref} that this token cannot see.`;
    const lastActivity = Math.max(s.headSince, reviews.at(-1)?.at ?? 0);
    return [
      waitThenAsk(
        s,
        { turn: 'GitHub', reason, until: lastActivity + s.settings['ci-timeout-minutes'] * MINUTE },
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
