import { oneLine, sentence } from '../../report/words.js';
import type { Rule, Situation } from '../situation.js';
import { ask, passed, unknown, waiting } from '../verdicts.js';

export function ejectionsOf({ snapshot, headSince }: Situation): { at: number; reason: string }[] {
  return snapshot.events.flatMap((event) =>
    event.kind === 'left-queue' && event.at >= headSince ? [event] : [],
  );
}

export const mergeQueue: Rule = {
  name: 'Merge queue',
  judge(s) {
    const { pr } = s.snapshot;
    if (pr.queue === 'queued') {
      return [waiting('the merge queue', 'The PR is in the merge queue.', { holds: 'branch' })];
    }
    const ejections = ejectionsOf(s).filter(({ at }) => at >= s.retriedAt);
    const last = ejections.at(-1);
    if (!last) return [];

    const merging = s.settings.merge !== 'never';
    const question = {
      topic: `ejected:${last.at}`,
      ask: 'Should it go back into the queue?',
      answers: ['retry'] as const,
    };
    if (/manual/i.test(last.reason)) {
      const reason = 'A person took the PR out of the merge queue.';
      return merging ? [ask(s, { ...question, reason, mention: false })] : [];
    }
    const ejection = s.know('ejection', { pr: pr.number, at: last.at });
    if (ejection === undefined) return [unknown('The merge queue ejected the PR.')];
    const cause = ejection ? `${ejection.job} failed: ${ejection.diagnosis.cause}` : last.reason;
    const reason = sentence(`The merge queue ejected the PR: ${oneLine(cause)}`);
    const grounds = { link: ejection?.url, evidence: ejection?.diagnosis.excerpt };
    const transient = ejection?.diagnosis.kind === 'transient';
    return merging && transient && ejections.length <= s.settings['max-reruns']
      ? [passed(`${reason} That looks transient.`, grounds)]
      : [ask(s, { ...question, ...grounds, reason, concern: 'red-ci' })];
  },
};
