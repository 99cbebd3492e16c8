import { tellingFailures } from '../../model/diagnosis.js';
import type { Verdict } from '../../model/gate.js';
import type { Answers, QueueFailure } from '../../model/need.js';
import { oneLine, sentence } from '../../text/words.js';
import { awaitBaseRepair, blameOf } from '../ci/base-break.js';
import { workflowOf } from '../ci/checks.js';
import { seemsToSumUp } from '../ci/job-diagnosis.js';
import type { Rule, RuleContext } from '../core/context.js';
import { about, ask, type Ask, passed, unknown, waiting } from '../core/verdicts.js';

/** A head that was ejected more often than this is a question, even if the base is to blame. */
const MAX_EJECTIONS = 3;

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
    // The queue gives its branch the same name again for as long as the base stands still.
    const earlier = ejectionsOf(ctx).at(-2);
    const since = earlier ? earlier.at + 1 : ctx.headSince;
    const ejection = ctx.know('ejection', { pr: pr.number, since, at: last.at });
    if (ejection === undefined) return [unknown('The merge queue ejected the PR.')];
    const cause = ejection ? `${ejection.job} failed: ${ejection.diagnosis.cause}` : last.reason;
    const reason = sentence(`The merge queue ejected the PR: ${oneLine(cause)}`);
    const details = { link: ejection?.url, evidence: ejection?.diagnosis.excerpt };
    const transient = ejection?.diagnosis.kind === 'transient';
    if (merging && transient && ejections.length <= ctx.settings['max-reruns']) {
      return [passed(`${reason} That looks transient.`, details)];
    }
    const asking = { ...question, ...details, reason, concern: 'red-ci' as const };
    const jobs = merging && ejections.length <= MAX_EJECTIONS ? (ejection?.jobs ?? []) : [];
    return [jobs.length > 0 ? unlessBaseBroke(ctx, jobs, asking) : ask(ctx, asking)];
  },
};

/** The queue tests the PR with the base as it is, so a repair of the base needs no branch update. */
function unlessBaseBroke(
  ctx: RuleContext,
  jobs: NonNullable<NonNullable<Answers['ejection']>['jobs']>,
  asking: Ask,
): Verdict {
  const { reason } = asking;
  const base = ctx.snapshot.base.ref;
  const blames = jobs.flatMap((job) => blameOf(ctx, job, job.failures) ?? []);
  if (blames.length < jobs.length) return unknown(reason, about(asking));

  const baseRuns = { kind: 'base-runs', args: { branch: base } } as const;
  if (
    blames.some(
      ({ own, broken, repaired }) => own.length > 0 || broken.length + repaired.length === 0,
    )
  ) {
    // The base may yet turn out to have the same failure.
    const watch = jobs.map(({ run }) => ({ ...baseRuns, redOf: workflowOf(run) }));
    return ask(ctx, { ...asking, watch });
  }
  const [oldest] = blames
    .filter(({ isStillRed }) => isStillRed)
    .sort((a, b) => a.brokenSince - b.brokenSince);
  return oldest
    ? awaitBaseRepair(ctx, oldest, asking)
    : passed(`${reason} That came from ${base}, which is repaired.`, { link: asking.link });
}

/** The failure that explains an ejection. One real failure outweighs any number of transient ones. */
export function causeOfEjection(failures: readonly QueueFailure[]): Answers['ejection'] {
  const real = failures.filter(({ diagnosis }) => !diagnosis.sumsUp);
  const lasting = real.filter(({ diagnosis }) => diagnosis.kind !== 'transient');
  const earnest = lasting.filter(({ name, diagnosis }) => !seemsToSumUp(name, diagnosis));
  const first = earnest[0] ?? lasting[0] ?? real[0] ?? failures[0];
  if (!first) return null;
  const jobs = (earnest.length > 0 ? earnest : lasting).map(
    ({ name, run: { path, workflowId, event, createdAt }, diagnosis }) => ({
      name,
      run: { path, workflowId, event, createdAt },
      failures: [...tellingFailures(diagnosis.failures)],
    }),
  );
  const { name, run, diagnosis } = first;
  return { job: `${run.workflow} / ${name}`, url: run.url, diagnosis, jobs };
}
