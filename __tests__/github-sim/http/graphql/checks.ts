import { roles } from '../../world/accounts.js';
import type { Job, Pull, Run, Status } from '../../world/entities.js';
import { annotationsOf, stepsOf } from '../../world/job-output.js';
import { rulesOf } from '../../world/rules.js';
import {
  isUnfinished,
  jobUrl,
  latestJobs,
  passes,
  progressOf,
  resultOf,
  rollupRuns,
  runUrl,
  statusesOn,
} from '../../world/runs.js';
import { iso, isoOrNull, REPO } from '../../world/world.js';
import type { Call } from '../call.js';
import { actorView } from './actors.js';
import { commitView } from './commits.js';

export const ACTIONS_APP = { databaseId: 15368, slug: 'github-actions', name: 'GitHub Actions' };

function progressView(result: string) {
  const { status, conclusion } = progressOf(result);
  return { status: status.toUpperCase(), conclusion: conclusion?.toUpperCase() ?? null };
}

const isRequired =
  ({ world }: Call, name: string) =>
  ({ pullRequestId, pullRequestNumber }: any) => {
    const pull = (world.entities.get(pullRequestId) as Pull) ?? world.pull(pullRequestNumber);
    if (!pull) throw new Error('isRequired needs the id or number of a pull request');
    return rulesOf(world, pull.base).checks.includes(name);
  };

export function workflowRunView(call: Call, run: Run) {
  call.demand('actions', 'read');
  const { id, name, path } = run.workflow;
  const file = path.replace(/^(\.github\/workflows|dynamic)\//, '');
  const resourcePath = `/${REPO.fullName}/actions/workflows/${file}`;
  return {
    __typename: run.type,
    id: run.nodeId,
    databaseId: run.id,
    event: run.event,
    displayTitle: run.pull?.title ?? name,
    runAttempt: run.attempts.length,
    runNumber: () => call.world.runs.filter((other) => other.workflow.id === id).indexOf(run) + 1,
    createdAt: iso(run.createdAt),
    updatedAt: iso(run.updatedAt),
    url: runUrl(call.world, run),
    resourcePath: `/${REPO.fullName}/actions/runs/${run.id}`,
    file: path.startsWith('dynamic/') ? null : { path },
    checkSuite: () => suiteView(call, run),
    workflow: {
      id: `W_${id}`,
      databaseId: id,
      name,
      resourcePath,
      url: call.world.serverUrl + resourcePath,
    },
  };
}

export const suiteView = (call: Call, run: Run): object => ({
  __typename: 'CheckSuite',
  id: `CS_${run.nodeId}`,
  databaseId: run.suiteId,
  ...progressView(resultOf(run)),
  createdAt: iso(run.createdAt),
  updatedAt: iso(run.updatedAt),
  url: `${call.world.url}/commit/${run.sha}/checks?check_suite_id=${run.suiteId}`,
  app: run.app ? { databaseId: 254, slug: run.app, name: run.app } : ACTIONS_APP,
  branch: run.pull?.fork ? null : { name: run.branch },
  commit: () => commitView(call, run.sha),
  workflowRun: () => (run.app ? null : workflowRunView(call, run)),
  checkRuns({ filterBy }: any) {
    const { checkType, checkName, status, statuses, conclusions } = filterBy ?? {};
    const jobs = checkType === 'ALL' ? run.attempts.flatMap(({ jobs }) => jobs) : latestJobs(run);
    return jobs
      .map((job) => checkRunView(call, job))
      .filter((view) => view.name === (checkName ?? view.name))
      .filter((view) => (statuses ?? [status ?? view.status]).includes(view.status))
      .filter((view) => conclusions?.includes(view.conclusion) ?? true);
  },
});

export const checkRunView = (call: Call, job: Job) => ({
  __typename: job.type,
  id: job.nodeId,
  databaseId: job.id,
  name: job.name,
  ...progressView(job.report.result),
  startedAt: iso(job.startedAt),
  completedAt: isoOrNull(job.completedAt),
  ...(job.report.stuck && { status: 'IN_PROGRESS', completedAt: null }),
  detailsUrl: jobUrl(call.world, job),
  url: `${call.world.url}/runs/${job.id}`,
  permalink: `${call.world.url}/runs/${job.id}`,
  title: job.report.title ?? null,
  summary: job.report.summary ?? null,
  text: null,
  isRequired: isRequired(call, job.name),
  checkSuite: () => suiteView(call, job.run),
  steps: () => stepsOf(job).map((step) => ({ ...step, ...progressView(step.result) })),
  annotations: () =>
    annotationsOf(job).map(({ path, line, level, message }) => ({
      path,
      message,
      title: '',
      rawDetails: null,
      annotationLevel: level.toUpperCase(),
      location: { start: { line, column: null }, end: { line, column: null } },
    })),
});

const statusView = (call: Call, status: Status) => ({
  __typename: status.type,
  id: status.nodeId,
  context: status.context,
  state: status.state.toUpperCase(),
  description: status.description ?? null,
  targetUrl: status.url ?? `https://ci.example/builds/${status.id}`,
  createdAt: iso(status.createdAt),
  updatedAt: iso(status.createdAt),
  creator: actorView(call, roles['lint-bot']),
  isRequired: isRequired(call, status.context),
});

function overall(results: string[]) {
  const waits = (result: string) => result === 'pending' || isUnfinished(result);
  if (results.some((result) => !passes(result) && !waits(result))) return 'FAILURE';
  return results.some(waits) ? 'PENDING' : 'SUCCESS';
}

const countsByState = (results: string[]) =>
  [...new Set(results)].sort().map((state) => ({
    state: state.toUpperCase(),
    count: results.filter((result) => result === state).length,
  }));

export function commitStatusView(call: Call, sha: string) {
  const statuses = statusesOn(call.world, sha);
  if (!statuses.length) return null;
  call.demand('statuses', 'read');
  const contexts = statuses.map((status) => statusView(call, status));
  return {
    id: `STA_${sha}`,
    state: overall(statuses.map(({ state }) => state)),
    contexts,
    context: ({ name }: any) => contexts.find(({ context }) => context === name) ?? null,
  };
}

export function rollupView(call: Call, sha: string) {
  // GitHub promises no order. This one suits neither "first wins" nor "last wins".
  const jobs = rollupRuns(call.world, sha)
    .flatMap(latestJobs)
    .sort((a, b) => (a.run.id % 2) - (b.run.id % 2));
  const statuses = statusesOn(call.world, sha);
  if (!jobs.length && !statuses.length) return null;
  if (jobs.length) call.demand('checks', 'read');
  if (statuses.length) call.demand('statuses', 'read');
  const results = jobs.map(({ report }) => report.result);
  const states = statuses.map(({ state }) => state);
  return {
    id: `SCR_${sha}`,
    state: overall([...results, ...states]),
    commit: () => commitView(call, sha),
    contexts: () => ({
      items: [
        ...jobs.map((job) => checkRunView(call, job)),
        ...statuses.map((status) => statusView(call, status)),
      ],
      checkRunCount: jobs.length,
      checkRunCountsByState: countsByState(results),
      statusContextCount: statuses.length,
      statusContextCountsByState: countsByState(states),
    }),
  };
}
