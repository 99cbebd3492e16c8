import type { Answers } from '../../model/need.js';
import { oneLine, sentence } from '../../text/words.js';
import type { Rule, RuleContext } from '../core/context.js';
import { ask, passed, unknown, waiting } from '../core/verdicts.js';

export function ejectionsOf({
  snapshot,
  headSince,
}: RuleContext): { at: number; reason: string }[] {
  return snapshot.events.flatMap((event) =>
    event.kind === 'left-queue' && event.at >= headSince ? [event] : [],
  );
}

export const mergeQueue: Rule = {
  name: 'Merge queue',
  evaluate(ctx) {
    const { pr } = ctx.snapshot;
    if (pr.queue === 'queued') {
      return [
        waiting('the merge queue', 'The PR is in the merge queue.', {
          blocks: 'branch',
        }),
      ];
    }
    const ejections = ejectionsOf(ctx).filter(({ at }) => at >= ctx.retriedAt);
    const last = ejections.at(-1);
    if (!last) return [];

    const merging = ctx.settings.merge !== 'never';
    const question = {
      topic: `ejected:${last.at}` as const,
      ask: 'Should it go back into the queue?',
      answers: ['retry'] as const,
    };
    if (/manual/i.test(last.reason)) {
      const reason = 'A person took the PR out of the merge queue.';
      return merging ? [ask(ctx, { ...question, reason, mention: false })] : [];
    }
    const ejection = ctx.know('ejection', { pr: pr.number, at: last.at });
    if (ejection === undefined) return [unknown('The merge queue ejected the PR.')];
    const cause = ejection ? `${ejection.job} failed: ${ejection.diagnosis.cause}` : last.reason;
    const reason = sentence(`The merge queue ejected the PR: ${oneLine(cause)}`);
    const details = { link: ejection?.url, evidence: ejection?.diagnosis.excerpt };
    const transient = ejection?.diagnosis.kind === 'transient';
    return merging && transient && ejections.length <= ctx.settings['max-reruns']
      ? [passed(`${reason} That looks transient.`, details)]
      : [ask(ctx, { ...question, ...details, reason, concern: 'red-ci' })];
  },
};

/** The failure that explains an ejection. One real failure outweighs any number of transient ones. */
export function causeOfEjection(
  failures: readonly NonNullable<Answers['ejection']>[],
): Answers['ejection'] {
  const real = failures.filter(({ diagnosis }) => !diagnosis.sumsUp);
  return (
    real.find(({ diagnosis }) => diagnosis.kind !== 'transient') ?? real[0] ?? failures[0] ?? null
  );
}
