import type { Client } from '../http/client.js';
import { repoShape } from '../http/rest/shapes.js';
import type { Pull, Run } from '../world/entities.js';
import { headOf, startRun } from '../world/runs.js';
import { REPO, type World } from '../world/world.js';
import type { RunOptions } from './format.js';
import { prepareJob } from './runner.js';

const PULL_EVENTS = ['pull_request', 'pull_request_review', 'pull_request_review_comment'];
const CACHE_WRITING_EVENTS = ['workflow_dispatch', 'schedule', 'push', ...PULL_EVENTS];

/** Starts a run of the action's own workflow, and gives the variables that its job would have. */
export function startJob(
  world: World,
  client: Client,
  {
    name,
    pull,
    origin,
    ...options
  }: Pick<RunOptions, 'event' | 'workspace' | 'env'> & {
    name: string;
    pull?: Pull;
    origin: string;
    /** The run that the job belongs to, if it has begun already. */
    run?: Run;
    /** Its workflow's `cache-mode`. */
    cacheMode?: string;
  },
) {
  const event = options.event ?? { name: 'workflow_dispatch', payload: { inputs: {} } };
  const onPull = PULL_EVENTS.includes(event.name) ? pull : undefined;
  const place = onPull ? headOf(onPull) : { sha: world.git.branch('main')!, branch: 'main' };
  const ref = onPull ? `refs/pull/${onPull.number}/merge` : 'refs/heads/main';
  const jobs = { [name]: { result: 'in_progress' } };
  const run =
    options.run ?? startRun(world, place, { workflow: 'babysit', event: event.name, jobs });
  const writesCache =
    options.env?.ACTIONS_CACHE_MODE === 'write' || CACHE_WRITING_EVENTS.includes(event.name);
  const { runtimeToken, cacheMode } = client.actAsJob(
    run,
    ref,
    options.cacheMode ?? (writesCache ? 'write' : 'read'),
  );
  const payload = JSON.stringify(event.payload).replaceAll('$HEAD', pull?.headSha ?? place.sha);
  const repository = repoShape(world);

  const env: Record<string, string> = {
    ...prepareJob(world.dir, { repository, ...JSON.parse(payload) }, options.workspace),
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_ACTOR: run.actor.restLogin,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_JOB: name,
    GITHUB_REF: ref,
    GITHUB_REF_NAME: ref.split('/').slice(2).join('/'),
    GITHUB_SHA: place.sha,
    GITHUB_REPOSITORY: REPO.fullName,
    GITHUB_REPOSITORY_ID: String(REPO.id),
    GITHUB_REPOSITORY_OWNER: REPO.owner,
    GITHUB_RETENTION_DAYS: '90',
    GITHUB_RUN_ID: String(run.id),
    GITHUB_RUN_ATTEMPT: '1',
    GITHUB_RUN_NUMBER: String(world.runs.filter((it) => it.workflow === run.workflow).length),
    GITHUB_WORKFLOW: run.workflow.name,
    GITHUB_WORKFLOW_REF: `${REPO.fullName}/${run.workflow.path}@${ref}`,
    RUNNER_OS: 'Linux',
    ACTIONS_RUNTIME_TOKEN: runtimeToken,
    ...(world.settings.ghes
      ? { ACTIONS_CACHE_URL: `${origin}/` }
      : {
          ACTIONS_RESULTS_URL: `${origin}/`,
          ACTIONS_CACHE_SERVICE_V2: 'true',
          ACTIONS_CACHE_MODE: cacheMode,
        }),
    ...options.env,
  };
  return { run, env };
}
