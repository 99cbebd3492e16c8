import { posix } from 'node:path';
import { z } from 'zod';
import { REPAIR_WORKFLOW } from '../model/job.js';
import type { Answers } from '../model/need.js';
import type { Run, Snapshot } from '../model/snapshot.js';
import { type GitHub, PAGE_SIZE } from './client.js';
import { runsPage } from './runs.js';

const workflow = posix.basename(REPAIR_WORKFLOW);

/** Starts the repair job. Returns the id of its run, unless the server is too old to tell it. */
export async function dispatchRepair(
  github: GitHub,
  { repo, pr }: Snapshot,
  { id, order }: { id: string; order: string },
): Promise<string> {
  const params = {
    workflow,
    ref: repo.defaultBranch,
    inputs: { pr: String(pr.number), id, order },
    return_run_details: true,
  };
  const runId = z.object({ workflow_run_id: z.number().transform(String) });
  const reply = await github.rest(
    'POST /actions/workflows/{workflow}/dispatches',
    params,
    z.unknown(),
  );
  return runId.safeParse(reply).data?.workflow_run_id ?? '';
}

/** A PR's latest repair runs, newest first, each with the id that it was given. The workflow puts both in the run's title. */
export async function readRepairRuns(
  github: GitHub,
  { repo, pr }: Snapshot,
): Promise<{ run: Run; id: string }[]> {
  const runs = await github.find(
    'GET /actions/workflows/{workflow}/runs',
    { workflow, per_page: PAGE_SIZE },
    runsPage,
  );
  return (runs ?? []).flatMap(({ run, branch, fork, title }) => {
    const id = new RegExp(`#${pr.number} (\\S+)$`).exec(title)?.[1];
    const isOurs = !fork && run.event === 'workflow_dispatch' && branch === repo.defaultBranch;
    return id && isOurs ? { run, id } : [];
  });
}

/** The run's last job wakes the advance, so the work has ended as soon as one job has. */
export async function readRepairRun(github: GitHub, run: number): Promise<Answers['repair-run']> {
  const schema = z.object({ jobs: z.array(z.object({ status: z.string() })) });
  const found = await github.find('GET /actions/runs/{run}/jobs', { run }, schema);
  return !found || found.jobs.some(({ status }) => status === 'completed') ? 'ended' : 'working';
}
