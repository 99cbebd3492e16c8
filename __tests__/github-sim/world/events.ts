import { roles } from './accounts.js';
import type { Run } from './entities.js';
import { resultOf, startRun } from './runs.js';
import type { World } from './world.js';

/**
 * The event with which the end of a run starts other workflows, if it does. Both exceptions are
 * reported by other projects, and GitHub does not document them.
 */
export function announceEnd(world: World, run: Run) {
  const [first, ...reruns] = run.attempts;
  if (reruns.at(-1)?.actor === roles.workflow) return undefined;
  if (first.actor === roles.copilot) {
    // The run that follows has that bot as its actor, so it waits for approval and starts no job.
    const base = { sha: world.git.branch('main')!, branch: 'main' };
    startRun(world, base, {
      workflow: 'babysit',
      event: 'workflow_run',
      result: 'action_required',
    });
    return undefined;
  }
  const ended = {
    conclusion: resultOf(run),
    head_branch: run.branch,
    head_sha: run.sha,
    pull_requests: run.pull && !run.pull.fork ? [{ number: run.pull.number }] : [],
  };
  const name = run.app ? 'check_suite' : 'workflow_run';
  const by = run.app ? { app: { slug: run.app } } : { name: run.workflow.name, event: run.event };
  return { name, payload: { action: 'completed', [name]: { ...ended, ...by } } };
}
