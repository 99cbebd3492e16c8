import type { Workflow } from '../../ci/workflow.js';
import { listOf } from '../../text/words.js';
import { addressesOf, jobsWithServices } from '../project/ci/services.js';
import { type Remark, warning } from './remark.js';
import { type InstalledStep, runsCode } from './steps.js';

/** Whether a replay can reach a database: it starts none of CI's, and the sandbox closes the runner's ports. */
export function checkServices(step: InstalledStep, ci: readonly Workflow[]): Remark[] {
  const { job, settings } = step;
  if (!runsCode(step) || !settings.reproduce) return [];
  const ours = addressesOf([job]);
  const isOpen = (address: string) =>
    !settings.sandbox || settings.network.includes('open') || settings.network.includes(address);
  const closed = ours.filter((address) => !isOpen(address));
  const remarks = jobsWithServices(ci).flatMap((theirs) => {
    const wanted = theirs.container === undefined ? addressesOf([theirs]) : [];
    const lacking = wanted.filter((address) => !ours.includes(address));
    if (wanted.length === 0) {
      return warning(
        `CI's job ${theirs.id} does not reach its services on a fixed port of localhost, so its fixes cannot be proven.`,
        "There, give each service a port such as '5432:5432', and run the steps outside a container.",
      );
    }
    return lacking.length > 0
      ? warning(
          `CI's job ${theirs.id} has a service on ${listOf(lacking)} and the job ${job.id} has none there, so its fixes cannot be proven.`,
          'Copy the service with the same port, and list that in network. docs/setup.md has an example.',
        )
      : [];
  });
  if (closed.length === 0) return remarks;
  return [
    ...remarks,
    warning(
      `The sandbox cannot reach a service of the job ${job.id}.`,
      `Add ${listOf(closed)} to network.`,
    ),
  ];
}
