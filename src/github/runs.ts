import { z } from 'zod';
import type { Answers } from '../model/need.js';
import type { Run } from '../model/snapshot.js';
import type { GitHub } from './client.js';
import { stateOf, time } from './wire.js';

const repositoryId = z.object({ id: z.number() }).nullish();

export const runSchema = z
  .object({
    id: z.number(),
    path: z.string(),
    name: z.string().nullish(),
    display_title: z.string().default(''),
    workflow_id: z.number(),
    event: z.string(),
    status: z.string().nullable(),
    conclusion: z.string().nullable(),
    run_attempt: z.number().default(1),
    created_at: time,
    run_started_at: time.optional(),
    html_url: z.string(),
    head_sha: z.string(),
    head_branch: z.string().nullable(),
    repository: repositoryId,
    head_repository: repositoryId,
  })
  .transform((wire) => {
    const run: Run = {
      id: wire.id,
      path: wire.path.replace(/@.*/, ''),
      workflow: wire.name ?? wire.path,
      workflowId: wire.workflow_id,
      event: wire.event,
      state: stateOf(wire.status, wire.conclusion),
      attempt: wire.run_attempt,
      createdAt: wire.created_at,
      attemptStartedAt: wire.run_started_at ?? wire.created_at,
      url: wire.html_url,
    };
    // A fork can give its branch any name.
    const fork = wire.head_repository?.id !== wire.repository?.id;
    return { run, sha: wire.head_sha, branch: wire.head_branch, fork, title: wire.display_title };
  });

export const runsPage = z
  .object({ workflow_runs: z.array(runSchema) })
  .transform((page) => page.workflow_runs);

/** A list that is filtered by branch, event or status can be weeks stale. */
export function listRuns(
  github: GitHub,
  params: { head_sha?: string; branch?: string; event?: string; status?: string },
  maxPages = 1,
): Promise<z.infer<typeof runSchema>[]> {
  return github.list('GET /actions/runs', params, runsPage, maxPages);
}

export async function readDynamicRuns(github: GitHub, branch: string): Promise<Run[]> {
  return (await listRuns(github, { branch, event: 'dynamic' })).map(({ run }) => run);
}

const jobSchema = z.object({
  id: z.number(),
  name: z.string(),
  conclusion: z.string().nullable(),
  completed_at: z.string().nullable(),
});
const jobsPage = z.object({ jobs: z.array(jobSchema) }).transform((page) => page.jobs);

const JOB_STATES: Readonly<Record<string, 'passed' | 'failed'>> = {
  success: 'passed',
  failure: 'failed',
  timed_out: 'failed',
};

/** Each job of a run as its last attempt left it. */
export async function readJobs(github: GitHub, run: number): Promise<Answers['jobs']> {
  const all = await github.list('GET /actions/runs/{run}/jobs', { run, filter: 'all' }, jobsPage);
  const oldestFirst = all.toSorted((a, b) => a.id - b.id);
  const failureTimes = new Map<string, Set<string | null>>();
  for (const { name, conclusion, completed_at: endedAt } of oldestFirst) {
    if (conclusion === null || stateOf('completed', conclusion) === 'passed') continue;
    // A job that an attempt only carried over is listed again, with its old times.
    failureTimes.set(name, (failureTimes.get(name) ?? new Set()).add(endedAt));
  }
  const latest = new Map(oldestFirst.map((job) => [job.name, job]));
  return [...latest.values()].map(({ id, name, conclusion }) => ({
    id,
    name,
    state: JOB_STATES[conclusion ?? ''] ?? 'other',
    failures: failureTimes.get(name)?.size ?? 0,
  }));
}
