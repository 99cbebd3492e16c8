import { z } from 'zod';
import type { Workflow } from '../../ci/workflow.js';
import { listOf } from '../../text/words.js';
import { type Remark, warning } from './remark.js';
import { type InstalledStep, runsCode } from './steps.js';

const servicesSchema = z
  .record(z.string(), z.object({ ports: z.array(z.string()).catch([]) }).catch({ ports: [] }))
  .catch({});

/** Whether a replay can reach a database: it starts none of CI's, and the sandbox closes the runner's ports. */
export function checkServices(step: InstalledStep, ci: readonly Workflow[]): Remark[] {
  const { job, settings } = step;
  if (!runsCode(step) || !settings.reproduce) return [];
  if (job.services === undefined) {
    const needing = ci.flatMap(({ jobs }) => jobs).find(({ services }) => services !== undefined);
    return needing
      ? [
          warning(
            `CI's job ${needing.id} has services and the job ${job.id} has none, so its fixes cannot be proven.`,
            'Copy the services there, and list their ports in network. docs/setup.md has an example.',
          ),
        ]
      : [];
  }
  const closed = Object.values(servicesSchema.parse(job.services))
    .flatMap(({ ports }) => ports.flatMap((port) => /^(\d+):\d/.exec(port)?.[1] ?? []))
    .map((port) => `localhost:${port}`)
    .filter((host) => !settings.network.includes(host));
  return closed.length > 0 && settings.sandbox && !settings.network.includes('open')
    ? [
        warning(
          `The sandbox cannot reach a service of the job ${job.id}.`,
          `Add ${listOf(closed)} to network.`,
        ),
      ]
    : [];
}
