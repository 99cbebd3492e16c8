import type { RepairJob } from '../../model/job.js';
import { MINUTE } from '../../model/time.js';
import type { Rule, RuleContext } from '../core/context.js';
import { waiting } from '../core/verdicts.js';

/** The job's own limit is an hour, and it may first wait for a runner. */
export const JOB_DEADLINE = 75 * MINUTE;

function hasEnded(ctx: RuleContext, job: RepairJob): boolean {
  return (
    ctx.know('repair-run', { run: job.run }) === 'ended' ||
    ctx.snapshot.now >= job.at + JOB_DEADLINE
  );
}

/** A job for an earlier head is collected too, since its tokens count. */
export function endedJobOf(ctx: RuleContext): RepairJob | null {
  return ctx.record.jobs.find((job) => job.isOpen && hasEnded(ctx, job)) ?? null;
}

/** A new head would waste the job's work, so the branch stays as it is meanwhile. */
export const repairJob: Rule = {
  name: 'Repair job',
  evaluate: (ctx) =>
    ctx.record.jobs
      .filter((job) => job.isOpen && job.head === ctx.snapshot.head.sha && !hasEnded(ctx, job))
      .map((job) =>
        waiting('the repair job', 'The repair job is working on this head.', {
          link: job.url,
          since: job.at,
          until: job.at + JOB_DEADLINE,
          watch: [{ kind: 'repair-run', args: { run: job.run } }],
          blocks: 'branch',
        }),
      ),
};
