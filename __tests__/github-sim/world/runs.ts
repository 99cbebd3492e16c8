import { type Account, roles } from './accounts.js';
import type { Job, JobReport, Pull, Run, Status } from './entities.js';
import { Refusal } from './refusal.js';
import { DAY, type World } from './world.js';

const DYNAMIC_WORKFLOWS: Record<string, { name: string; path: string; actor: Account }> = {
  Copilot: {
    name: 'Copilot',
    path: 'dynamic/agents/copilot-pull-request-reviewer',
    actor: roles.copilot,
  },
  'Copilot agent': {
    name: 'Copilot cloud agent',
    path: 'dynamic/copilot-swe-agent/copilot',
    actor: roles['copilot-agent'],
  },
};
const EVENTS_OUTSIDE_THE_ROLLUP = [
  'workflow_dispatch',
  'repository_dispatch',
  'workflow_run',
  'schedule',
  'issue_comment',
  'check_suite',
  'check_run',
  'status',
];
const WORST_FIRST = ['failure', 'timed_out', 'startup_failure', 'cancelled', 'action_required'];
const MAX_RERUNS = 50;

export type Jobs = Record<string, JobReport>;
export interface Place {
  sha: string;
  branch: string;
  pull?: Pull;
}
export interface NewRun {
  workflow: string;
  path?: string;
  event?: string;
  app?: string;
  jobs?: Jobs;
  result?: string;
}

export const isUnfinished = (result: string) => ['queued', 'in_progress'].includes(result);
export const passes = (result: string) => ['success', 'skipped', 'neutral'].includes(result);
export const headOf = (pull: Pull): Place => ({ sha: pull.headSha, branch: pull.head, pull });
export const latestJobs = (run: Run) => run.attempts.at(-1)!.jobs;
export const runsOn = (world: World, sha: string) => world.runsBySha.get(sha) ?? [];
export const statusesOn = (world: World, sha: string) => world.statuses.get(sha) ?? [];
export const runUrl = (world: World, run: Run) => `${world.url}/actions/runs/${run.id}`;

export const jobUrl = (world: World, job: Job) =>
  job.run.app
    ? `https://${job.run.app}.example/checks/${job.id}`
    : `${runUrl(world, job.run)}/job/${job.id}`;

/** A result as GitHub splits it. */
export const progressOf = (result: string) =>
  isUnfinished(result)
    ? { status: result, conclusion: null }
    : { status: 'completed', conclusion: result };

/** Superseded runs stay in it; held runs, having no jobs, are missing. */
export const rollupRuns = (world: World, sha: string) =>
  runsOn(world, sha).filter(({ event }) => !EVENTS_OUTSIDE_THE_ROLLUP.includes(event));

export function resultOf(run: Run, attempt = run.attempts.length) {
  const results = run.attempts[attempt - 1].jobs.map((job) => job.report.result);
  if (!results.length) return run.result ?? 'queued';
  if (results.every((result) => result === 'queued')) return 'queued';
  if (results.some(isUnfinished)) return 'in_progress';
  if (results.every((result) => result === 'skipped')) return 'skipped';
  return WORST_FIRST.find((result) => results.includes(result)) ?? 'success';
}

/** Two workflows may share a name or a path, and still each has an id of its own. */
export function workflowOf(world: World, spec: NewRun) {
  const file = `.github/workflows/${spec.workflow.toLowerCase().replace(/\W+/g, '-')}.yml`;
  const usual = DYNAMIC_WORKFLOWS[spec.workflow] ?? { name: spec.workflow, path: file };
  const [name, path] = [usual.name, spec.path ?? usual.path];
  const key = JSON.stringify([name, path]);
  if (!world.workflows.has(key)) world.workflows.set(key, { id: world.nextId(), name, path });
  return world.workflows.get(key)!;
}

export function startRun(world: World, place: Place, spec: NewRun) {
  const dynamic = DYNAMIC_WORKFLOWS[spec.workflow];
  const actor = dynamic?.actor ?? place.pull?.author ?? roles.maintainer;
  const run = world.create<Run>('WorkflowRun', {
    ...place,
    suiteId: world.nextId(),
    workflow: spec.app ? { id: 0, name: spec.app, path: '' } : workflowOf(world, spec),
    app: spec.app,
    event: dynamic ? 'dynamic' : (spec.event ?? (place.pull ? 'pull_request' : 'push')),
    actor,
    attempts: [{ startedAt: world.now, actor, jobs: [] }],
    result: spec.result,
    updatedAt: world.now,
  });
  world.runs.push(run);
  world.runsBySha.set(run.sha, [...runsOn(world, run.sha), run]);
  setJobs(world, run, spec.jobs ?? (spec.result ? {} : { test: { result: 'success' } }));
  return run;
}

export function setJobs(world: World, run: Run, reports: Jobs) {
  const jobs = latestJobs(run);
  for (const [name, report] of Object.entries(reports)) {
    let job = jobs.find((candidate) => candidate.name === name);
    if (!job) {
      const attempt = run.attempts.length;
      job = world.create<Job>('CheckRun', { run, attempt, name, report, startedAt: world.now });
      jobs.push(job);
    }
    job.report = report;
    job.completedAt = isUnfinished(report.result) ? undefined : world.now;
  }
  run.updatedAt = world.now;
}

/** Starts an attempt. The jobs that are not chosen are copied into it under new ids. */
export function rerun(world: World, run: Run, actor: Account, chosen: (job: Job) => boolean) {
  const before = latestJobs(run);
  if (isUnfinished(resultOf(run))) throw new Refusal(403, 'This workflow is already running');
  if (world.now - run.createdAt > 30 * DAY)
    throw new Refusal(
      403,
      'Unable to retry this workflow run because it was created over a month ago',
    );
  if (
    run.event === 'dynamic' ||
    run.attempts.length > MAX_RERUNS ||
    (before.length ? !before.some(chosen) : run.result === 'startup_failure')
  )
    throw new Refusal(403, 'This workflow run cannot be retried');

  run.attempts.push({ startedAt: world.now, actor, jobs: [] });
  if (!before.length) setJobs(world, run, { test: { result: 'in_progress' } });
  for (const job of before) {
    const { name, report, startedAt, completedAt } = job;
    setJobs(world, run, { [name]: chosen(job) ? { result: 'in_progress' } : report });
    if (!chosen(job)) Object.assign(latestJobs(run).at(-1)!, { startedAt, completedAt });
  }
}

export function setStatus(
  world: World,
  sha: string,
  context: string,
  report: Pick<Status, 'state' | 'description'>,
) {
  const others = statusesOn(world, sha).filter((status) => status.context !== context);
  world.statuses.set(sha, [
    ...others,
    world.create<Status>('StatusContext', { context, ...report }),
  ]);
}
