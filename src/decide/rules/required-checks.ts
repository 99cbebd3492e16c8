import { MINUTE } from '../../model/time.js';
import { count, listOf } from '../../report/words.js';
import { ciOf } from '../checks.js';
import type { Rule, Situation } from '../situation.js';
import { allPass, waiting, waitThenAsk } from '../verdicts.js';

export const requiredChecks: Rule = {
  name: 'Required checks',
  judge(s) {
    const { jobs, runs } = ciOf(s);
    const reported = new Set(jobs.map(({ name }) => name));
    const missing = required(s).filter((name) => !reported.has(name));
    if (missing.length === 0) return [];

    const reason = `Waiting for the required ${listOf(missing)} to report.`;
    // GitHub starts nothing for a conflicted PR, and a run that did not pass may hold the job back.
    const explained =
      s.snapshot.pr.mergeState === 'conflicting' ||
      (!allPass(s.earlier, 'CI') && runs.some(({ state }) => state !== 'passed'));
    if (explained) return [waiting('CI', reason)];
    const minutes = s.settings['ci-timeout-minutes'];
    return [
      waitThenAsk(
        s,
        { turn: 'CI', reason, until: s.headSince + minutes * MINUTE },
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

/** Classic protection may only show on the branch, which is worth a request once nothing else explains a block. */
function required({ snapshot, earlier, know }: Situation): readonly string[] {
  const { rules, pr, base, threads } = snapshot;
  const unexplained =
    pr.mergeState === 'blocked' &&
    rules.requiredChecks.length === 0 &&
    (pr.reviewDecision ?? 'approved') === 'approved' &&
    (!rules.resolveThreads || threads.every(({ resolved }) => resolved)) &&
    allPass(earlier, 'CI');
  return unexplained ? (know('classic-checks', { branch: base.ref }) ?? []) : rules.requiredChecks;
}
