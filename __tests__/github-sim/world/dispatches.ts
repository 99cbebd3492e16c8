import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import type { Account } from './accounts.js';
import { Refusal } from './refusal.js';
import { startRun } from './runs.js';
import type { World } from './world.js';

const MAX_INPUTS_CHARACTERS = 65_535;
export const REPAIR_FILE = 'babysit-repair.yml';

/** A workflow file. The action's own two are there as `init` writes them, unless the repository has others. */
export function workflowFile(world: World, file: string, sha = world.git.branch('main')!) {
  const own = world.git.objectAt(sha, `.github/workflows/${file}`);
  if (own) return parse(own.content.toString());
  const isUsual =
    file === 'babysit.yml' || (file === REPAIR_FILE && world.settings.repair_workflow !== false);
  if (!isUsual) throw new Refusal(404, 'Not Found');
  return parse(readFileSync(new URL(`../../../examples/${file}`, import.meta.url), 'utf8'));
}

/** Queues a run, whose jobs wait for a runner. */
export function dispatchWorkflow(
  world: World,
  actor: Account,
  { file, ref, inputs = {} }: { file: string; ref: string; inputs?: Record<string, string> },
) {
  const branch = ref.replace(/^refs\/heads\//, '');
  const sha = world.git.branch(branch);
  if (!sha) throw new Refusal(422, `No ref found for: ${ref}`);
  const { name = file, on, 'run-name': runName } = workflowFile(world, file, sha);
  const unexpected = Object.keys(inputs).filter((key) => !on.workflow_dispatch?.inputs?.[key]);
  if (!('workflow_dispatch' in on))
    throw new Refusal(422, "Workflow does not have 'workflow_dispatch' trigger");
  if (unexpected.length)
    throw new Refusal(422, `Unexpected inputs provided: ${JSON.stringify(unexpected)}`);
  if (JSON.stringify(inputs).length > MAX_INPUTS_CHARACTERS)
    throw new Refusal(422, 'inputs are too large');
  const spec = { workflow: name, path: `.github/workflows/${file}`, event: 'workflow_dispatch' };
  const run = startRun(world, { sha, branch }, { ...spec, result: 'queued' });
  const title = runName?.replace(
    /\$\{\{ inputs\.(\w+) \}\}/g,
    (_: string, key: string) => inputs[key] ?? '',
  );
  run.attempts[0].actor = actor;
  return Object.assign(run, { actor, inputs, title });
}

/** The newest run of the repair workflow that no runner has taken. */
export const waitingRepair = (world: World) =>
  world.runs.findLast(
    ({ workflow, attempts }) =>
      workflow.path.endsWith(`/${REPAIR_FILE}`) && !attempts[0].jobs.length,
  );
