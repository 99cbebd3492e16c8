import type { Decision } from '../../model/decision.js';
import { STATUS_KEY } from '../../model/effect.js';
import type { Snapshot } from '../../model/snapshot.js';
import { hasOurTrailer } from '../../posts/trailer.js';
import type { Host } from '../host.js';
import type { Advance } from './parts.js';

/** Whether this job is running in another run too. Only a run that the PR's own event started shows on its head. */
function isOtherJobAtWork(host: Host, { runs, checks }: Snapshot): boolean {
  const others = runs.filter(
    ({ id, path }) => path === host.ownWorkflow && !host.run.startsWith(`${id}.`),
  );
  return checks.some(
    ({ run, name, state, startedAt }) =>
      state === 'running' &&
      startedAt !== null &&
      // A matrix adds its values to a job's name.
      name.split(' (')[0] === host.job &&
      others.some(({ id }) => id === run),
  );
}

export function sawAnotherAdvance(
  { host, pr, performer }: Advance,
  { first, last, moved }: { first: Decision; last: Decision; moved: boolean },
): boolean {
  const theirCommit = moved && hasOurTrailer(pr.snapshot.commits.at(-1));
  const weWrote = performer.performed.some(({ effect }) => effect.key.startsWith(STATUS_KEY));
  const theirComment =
    first.postedTwice || (!weWrote && last.statusComment?.body !== first.statusComment?.body);
  return theirCommit || theirComment || isOtherJobAtWork(host, pr.snapshot);
}
