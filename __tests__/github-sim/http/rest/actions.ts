import { createReadStream } from 'node:fs';
import { dispatchWorkflow } from '../../world/dispatches.js';
import type { Artifact, Job, Run, Workflow } from '../../world/entities.js';
import { annotationsOf, logOf, stepsOf } from '../../world/job-output.js';
import { openPullsFrom } from '../../world/pulls.js';
import { found, Refusal } from '../../world/refusal.js';
import {
  isUnfinished,
  jobUrl,
  latestJobs,
  passes,
  progressOf,
  rerun,
  resultOf,
  runUrl,
} from '../../world/runs.js';
import { DAY, FORK, iso, isoOrNull, REPO, type World } from '../../world/world.js';
import type { Call } from '../call.js';
import { digestOf } from '../results.js';
import { created, needing, ok, paged, redirect, refuseUnmodelled } from './handler.js';
import { repoShape, userShape } from './shapes.js';

const homeOf = (run: Run) => (run.pull?.fork ? FORK : REPO);

export function runShape(world: World, run: Run, attempt = run.attempts.length) {
  const { startedAt, actor } = found(run.attempts[attempt - 1]);
  const side = (ref: string, sha: string) => ({ ref, sha, repo: { id: REPO.id, name: REPO.name } });
  return {
    id: run.id,
    node_id: run.nodeId,
    name:
      run.event === 'dynamic' && run.workflow.name === 'Copilot'
        ? 'Running Copilot Code Review'
        : run.workflow.name,
    display_title: run.title ?? run.pull?.title ?? run.workflow.name,
    path: run.workflow.path,
    workflow_id: run.workflow.id,
    check_suite_id: run.suiteId,
    event: run.event,
    ...progressOf(resultOf(run, attempt)),
    head_sha: run.sha,
    head_branch: run.branch,
    run_number: world.runs.filter(({ workflow }) => workflow === run.workflow).indexOf(run) + 1,
    run_attempt: attempt,
    html_url: runUrl(world, run),
    created_at: iso(run.createdAt),
    updated_at: iso(run.updatedAt),
    run_started_at: iso(startedAt),
    actor: userShape(run.actor),
    triggering_actor: userShape(actor),
    repository: repoShape(world),
    head_repository: repoShape(world, homeOf(run)),
    pull_requests: (run.pull?.fork ? [] : openPullsFrom(world, run.branch)).map((pull) => ({
      id: pull.id,
      number: pull.number,
      head: side(pull.head, pull.headSha),
      base: side(pull.base, pull.baseSha),
    })),
  };
}

/** REST knows fewer conclusions for a job than for its run. */
const jobProgress = (result: string) =>
  progressOf({ startup_failure: 'failure', stale: 'cancelled' }[result] ?? result);

const jobShape = (world: World) => (job: Job) => ({
  id: job.id,
  node_id: job.nodeId,
  run_id: job.run.id,
  run_attempt: job.attempt,
  name: job.name,
  workflow_name: job.run.workflow.name,
  head_sha: job.run.sha,
  head_branch: job.run.branch,
  html_url: jobUrl(world, job),
  ...jobProgress(job.report.result),
  created_at: iso(job.createdAt),
  started_at: iso(job.startedAt),
  completed_at: isoOrNull(job.completedAt),
  steps: stepsOf(job).map(({ result, ...step }) => ({ ...step, ...jobProgress(result) })),
});

const artifactShape = (world: World) => (artifact: Artifact) => ({
  id: artifact.id,
  node_id: artifact.nodeId,
  name: artifact.name,
  size_in_bytes: artifact.zip.length,
  digest: digestOf(artifact),
  expired: artifact.expiresAt <= world.now,
  created_at: iso(artifact.createdAt),
  updated_at: iso(artifact.createdAt),
  expires_at: iso(artifact.expiresAt),
  workflow_run: {
    id: artifact.run.id,
    repository_id: REPO.id,
    head_repository_id: homeOf(artifact.run).id,
    head_branch: artifact.run.branch,
    head_sha: artifact.run.sha,
  },
});

const workflowShape = (workflow: Workflow) => ({ ...workflow, state: 'active' });
export const runOf = ({ world }: Call, id: number) =>
  found(world.runs.find((run) => run.id === id && !run.app));
const checkRunOf = ({ world }: Call, id: number) => found(world.entities.get(`CR_${id}`)) as Job;
const artifactOf = ({ world }: Call, id: number) =>
  found(world.artifacts.find((it) => it.id === id));

const workflowOf = ({ world }: Call, key: string) =>
  found(
    [...world.workflows.values()].find(
      ({ id, path }) => String(id) === key || path.endsWith(`/${key}`),
    ),
  );

function jobOf(call: Call, id: number) {
  const job = checkRunOf(call, id);
  return found(job.run.app ? undefined : job);
}

function listRuns(call: Call, params: any) {
  refuseUnmodelled(params, 'actor', 'created');
  const { head_sha, branch, event, status, check_suite_id, workflow_id } = params;
  const workflow = workflow_id && workflowOf(call, workflow_id);
  const is = (wanted: unknown, actual: unknown) => wanted === undefined || wanted === actual;
  const isStale = call.world.settings.stale_run_lists && (branch ?? event ?? status);
  const runs = call.world.runs
    .filter((run) => !isStale || run.createdAt < call.world.now - 14 * DAY)
    .filter((run) => !run.app && is(workflow, run.workflow) && is(check_suite_id, run.suiteId))
    .filter((run) => is(head_sha, run.sha) && is(branch, run.branch) && is(event, run.event))
    .filter((run) => !status || Object.values(progressOf(resultOf(run))).includes(status));
  return paged(call, runs.reverse(), (run) => runShape(call.world, run), 'workflow_runs');
}

function listArtifacts(call: Call, { name, run_id }: any) {
  const artifacts = call.world.artifacts
    .filter((artifact) => artifact.name === (name ?? artifact.name))
    .filter(({ run }) => run.id === (run_id ?? run.id));
  return paged(call, artifacts.reverse(), artifactShape(call.world), 'artifacts');
}

function restart(call: Call, run: Run, chosen: (job: Job) => boolean) {
  call.write('rerun', '', () => rerun(call.world, run, call.viewer, chosen));
  return created({});
}

export const actions = {
  ...needing('actions', {
    'actions/list-repo-workflows': (call) =>
      paged(call, [...call.world.workflows.values()], workflowShape, 'workflows'),
    'actions/get-workflow': (call, { workflow_id }) =>
      ok(workflowShape(workflowOf(call, workflow_id))),
    'actions/list-workflow-runs-for-repo': listRuns,
    'actions/list-workflow-runs': listRuns,
    'actions/create-workflow-dispatch'(call, { workflow_id }, { return_run_details, ...given }) {
      const run = call.write('other', `dispatch ${workflow_id}`, () =>
        dispatchWorkflow(call.world, call.viewer, { file: String(workflow_id), ...given }),
      );
      if (!return_run_details || call.world.settings.ghes) return { status: 204 };
      const url = runUrl(call.world, run);
      return ok({ workflow_run_id: run.id, run_url: url, html_url: url });
    },
    'actions/get-workflow-run': (call, { run_id }) => ok(runShape(call.world, runOf(call, run_id))),
    'actions/get-workflow-run-attempt': (call, { run_id, attempt_number }) =>
      ok(runShape(call.world, runOf(call, run_id), attempt_number)),
    'actions/list-jobs-for-workflow-run'(call, { run_id, filter }) {
      const run = runOf(call, run_id);
      const jobs = filter === 'all' ? run.attempts.flatMap(({ jobs }) => jobs) : latestJobs(run);
      return paged(call, jobs, jobShape(call.world), 'jobs');
    },
    'actions/list-jobs-for-workflow-run-attempt'(call, { run_id, attempt_number }) {
      const { jobs } = found(runOf(call, run_id).attempts[attempt_number - 1]);
      return paged(call, jobs, jobShape(call.world), 'jobs');
    },
    'actions/get-job-for-workflow-run': (call, { job_id }) =>
      ok(jobShape(call.world)(jobOf(call, job_id))),
    'actions/download-job-logs-for-workflow-run'(call, { job_id }) {
      const job = jobOf(call, job_id);
      const { result, expired, log_file } = job.report;
      if (expired) throw new Refusal(410, 'Gone');
      if (isUnfinished(result) || result === 'skipped') throw new Refusal(404, 'Not Found');
      const content = () => (log_file ? createReadStream(log_file) : logOf(job));
      return redirect(call.site.blobs.downloadUrl('text/plain', content));
    },
    'actions/re-run-workflow'(call, { run_id }) {
      const reply = restart(call, runOf(call, run_id), () => true);
      // Users report that a rerun of all jobs deletes what the earlier attempts uploaded.
      call.world.artifacts = call.world.artifacts.filter(({ run }) => run.id !== run_id);
      return reply;
    },
    'actions/re-run-workflow-failed-jobs': (call, { run_id }) =>
      restart(call, runOf(call, run_id), ({ report }) => !passes(report.result)),
    'actions/re-run-job-for-workflow-run'(call, { job_id }) {
      const job = jobOf(call, job_id);
      if (job.attempt < job.run.attempts.length)
        throw new Refusal(403, 'Only jobs from the current attempt can be re-run');
      return restart(call, job.run, (other) => other === job);
    },

    'actions/list-artifacts-for-repo': listArtifacts,
    'actions/list-workflow-run-artifacts': listArtifacts,
    'actions/get-artifact': (call, { artifact_id }) =>
      ok(artifactShape(call.world)(artifactOf(call, artifact_id))),
    'actions/download-artifact'(call, { artifact_id }) {
      const { zip, expiresAt } = artifactOf(call, artifact_id);
      if (expiresAt <= call.world.now) throw new Refusal(410, 'Artifact has expired');
      return redirect(call.site.blobs.downloadUrl('application/zip', () => zip));
    },
    'actions/delete-artifact'(call, { artifact_id }) {
      const artifact = artifactOf(call, artifact_id);
      call.world.artifacts = call.world.artifacts.filter((other) => other !== artifact);
      return { status: 204 };
    },
  }),
  ...needing('checks', {
    'checks/get'(call, { check_run_id }) {
      const job = checkRunOf(call, check_run_id);
      const {
        id,
        node_id,
        name,
        head_sha,
        html_url,
        status,
        conclusion,
        started_at,
        completed_at,
      } = jobShape(call.world)(job);
      const { title = null, summary = null } = job.report;
      return ok({
        ...{ id, node_id, name, head_sha, html_url, status, conclusion, started_at, completed_at },
        details_url: html_url,
        check_suite: { id: job.run.suiteId },
        output: { title, summary, annotations_count: annotationsOf(job).length },
      });
    },
    'checks/list-annotations': (call, { check_run_id }) =>
      paged(
        call,
        annotationsOf(checkRunOf(call, check_run_id)),
        ({ path, line, level, message }) => ({
          path,
          message,
          start_line: line,
          end_line: line,
          annotation_level: level,
        }),
      ),
  }),
};
