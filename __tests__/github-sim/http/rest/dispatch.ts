import { parse } from 'yaml';
import { found, Refusal } from '../../world/refusal.js';
import { runUrl, startRun } from '../../world/runs.js';
import { REPO } from '../../world/world.js';
import { needing, ok } from './handler.js';

export const dispatch = needing('actions', {
  'actions/create-workflow-dispatch'(call, { workflow_id }, { ref, inputs = {}, ...options }) {
    const { world, viewer } = call;
    const path = `.github/workflows/${workflow_id}`;
    const sha = world.git.branch(ref);
    if (!sha) throw new Refusal(422, `No ref found for: ${ref}`);
    const { name = path, on } = parse(found(world.git.objectAt(sha, path)).content.toString());
    if (on.workflow_dispatch === undefined)
      throw new Refusal(422, "Workflow does not have 'workflow_dispatch' trigger");
    const unknown = Object.keys(inputs).filter((key) => !on.workflow_dispatch?.inputs?.[key]);
    if (unknown.length > 0)
      throw new Refusal(422, `Unexpected inputs provided: ${JSON.stringify(unknown)}`);

    const spec = { workflow: name, path, event: 'workflow_dispatch', result: 'queued' };
    const run = call.write('other', path, () => startRun(world, { sha, branch: ref }, spec));
    run.inputs = inputs;
    run.actor = run.attempts[0].actor = viewer;
    if (!options.return_run_details) return { status: 204 };
    return ok({
      workflow_run_id: run.id,
      run_url: `${call.request.url.origin}/repos/${REPO.fullName}/actions/runs/${run.id}`,
      html_url: runUrl(world, run),
    });
  },
});
