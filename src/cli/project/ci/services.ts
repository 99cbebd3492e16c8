import { z } from 'zod';
import type { Workflow, WorkflowJob } from '../../../ci/workflow.js';

const servicesSchema = z
  .record(z.string(), z.object({ ports: z.array(z.string()).catch([]) }).catch({ ports: [] }))
  .catch({});

export function jobsWithServices(ci: readonly Workflow[]): WorkflowJob[] {
  return ci.flatMap(({ jobs }) => jobs).filter(({ services }) => services !== undefined);
}

/** Where these jobs' services listen, as `network` names it. Docker picks any port unless two are given. */
export function addressesOf(jobs: readonly WorkflowJob[]): string[] {
  const ports = jobs
    .flatMap(({ services }) => Object.values(servicesSchema.parse(services)))
    .flatMap(({ ports }) => ports.flatMap((port) => /(\d+):\d+(\/tcp)?$/.exec(port)?.[1] ?? []));
  return [...new Set(ports)].map((port) => `localhost:${port}`);
}
