import { found, Refusal } from '../../world/refusal.js';
import { isUnfinished, latestJobs, resultOf, runsOn, setJobs } from '../../world/runs.js';
import type { Call } from '../call.js';
import { runOf } from './actions.js';
import { type Handlers, needing, ok, paged, refuseUnmodelled } from './handler.js';

const DONE = { status: 204 };

function demandAdmin(call: Call, branch: string) {
  found(call.world.git.branch(branch), 'Branch not found');
  if (call.viewer.permission !== 'admin') throw new Refusal(404, 'Not Found');
}

/** What an owner does now and then: stop and delete runs, empty the cache, protect a branch. */
export const upkeep: Handlers = {
  ...needing('actions', {
    'actions/cancel-workflow-run'(call, { run_id }) {
      const run = runOf(call, run_id);
      if (!isUnfinished(resultOf(run)))
        throw new Refusal(409, 'Cannot cancel a workflow run that is completed.');
      call.write('other', '', () => {
        run.result = 'cancelled';
        for (const { name, report } of latestJobs(run))
          if (isUnfinished(report.result))
            setJobs(call.world, run, { [name]: { result: 'cancelled' } });
      });
      return { status: 202, json: {} };
    },
    'actions/delete-workflow-run'(call, { run_id }) {
      const { world } = call;
      const run = runOf(call, run_id);
      if (isUnfinished(resultOf(run))) throw new Refusal(403, 'Could not delete the workflow run');
      call.write('other', '', () => {
        for (const runs of [world.runs, runsOn(world, run.sha)]) runs.splice(runs.indexOf(run), 1);
        world.artifacts = world.artifacts.filter((artifact) => artifact.run !== run);
      });
      return DONE;
    },
    'actions/get-actions-cache-list'(call, params) {
      refuseUnmodelled(params, 'ref', 'key', 'sort', 'direction');
      const entries = call.world.caches.filter(({ archive }) => archive);
      const shape = ({ archive, ...entry }) => ({ ...entry, size_in_bytes: archive.length });
      return paged(call, entries, shape, 'actions_caches');
    },
    'actions/delete-actions-cache-by-id'(call, { cache_id }) {
      const { world } = call;
      const entry = found(world.caches.find(({ id }) => id === cache_id));
      call.write('other', '', () => (world.caches = world.caches.filter((it) => it !== entry)));
      return DONE;
    },
  }),
  'repos/update-branch-protection'(call, { branch }, { required_status_checks: checks, ...rest }) {
    demandAdmin(call, branch);
    if (!checks?.contexts.length || checks.strict || Object.values(rest).some(Boolean))
      throw new Error('only the protection by required checks is modelled');
    call.write('other', branch, () => call.world.protections.set(branch, checks.contexts));
    return ok({ required_status_checks: checks });
  },
  'repos/delete-branch-protection'(call, { branch }) {
    demandAdmin(call, branch);
    found(call.world.protections.get(branch), 'Branch not protected');
    call.write('other', branch, () => call.world.protections.delete(branch));
    return DONE;
  },
};
