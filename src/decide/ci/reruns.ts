import type { Details, Verdict } from '../../model/gate.js';
import type { Run } from '../../model/snapshot.js';
import { MINUTE } from '../../model/time.js';
import { isCloudAgentWorking } from '../core/boundary.js';
import { lastCommandAt } from '../core/commands.js';
import type { RuleContext } from '../core/context.js';
import { actionable, effect, waiting, waitThenAsk } from '../core/verdicts.js';
import { ciOf, type Job } from './checks.js';

/** How often this job was rerun on this head, by GitHub's attempts. Undefined until known. */
export function rerunsOf(ctx: RuleContext, run: Run, job: Job): number | undefined {
  if (run.attempt === 1) return 0;
  const jobs = ctx.know('jobs', {
    run: run.id,
    attempt: run.attempt,
    ended: run.state !== 'running',
  });
  return jobs && (jobs.find(({ name }) => name === job.name)?.failures ?? run.attempt) - 1;
}

/** The time of a `retry` that is still to be carried out. A newer run attempt shows that it was. */
export function retryCommandedAt(
  ctx: RuleContext,
  run: Run,
  endedAt: number | null,
): number | undefined {
  const commandedAt = lastCommandAt(ctx.commands, 'retry');
  const predates =
    run.attempt === 1 ? run.createdAt <= commandedAt : run.attemptStartedAt < commandedAt;
  return predates && (endedAt ?? 0) <= commandedAt ? commandedAt : undefined;
}

export function rerun(
  ctx: RuleContext,
  {
    run,
    jobs,
    reason,
    shown,
  }: {
    run: Run;
    jobs: 'all' | 'failed' | number;
    reason: string;
    /** Evidence that stays in the status comment while the rerun goes. */
    shown?: { why: string; link: string };
  },
  details: Details,
): Verdict {
  if (isCloudAgentWorking(ctx)) return waiting('Copilot', reason, details);
  if (run.state !== 'running') {
    const write = { kind: 'rerun', run: run.id, jobs } as const;
    const summary = `rerun ${run.workflow}${shown ? `. ${shown.why.replace(/\.$/, '')}` : ''}`;
    const request = { ...effect(ctx, summary, write, [run.id, run.attempt]), link: shown?.link };
    return actionable(reason, [request], details);
  }
  // GitHub refuses a rerun while any job of the run is going.
  return waitThenAsk(
    ctx,
    {
      whoseMove: 'CI',
      reason: `${reason} It will be rerun when its run ends.`,
      until: run.attemptStartedAt + ctx.settings['ci-timeout-minutes'] * MINUTE,
    },
    {
      ...details,
      topic: `run-hangs:${run.path}`,
      reason: `${reason} It cannot be rerun, since its run does not end.`,
      ask: 'Can you cancel the run?',
      answers: ['accept'],
      shows: [
        {
          what: [run.id, run.attempt, details.subject],
          since: details.since ?? run.attemptStartedAt,
        },
      ],
    },
  );
}

/** A job that took others down with it is rerun together with them. */
export function jobsToRerun(ctx: RuleContext, { id, run }: Job): 'failed' | number {
  const tookOthersDown = ciOf(ctx).jobs.some(
    (other) => other.run === run && other.state === 'cancelled',
  );
  return tookOthersDown || id === null ? 'failed' : id;
}
