import { UserError } from '../../model/errors.js';
import { REPAIR_WORKFLOW, RESULT_ARTIFACT } from '../../model/job.js';
import type { Change, WorkOrder, WorkResult } from '../../model/work.js';
import { seal, type Secret, unseal } from '../../text/secrets.js';
import { prepareBubblewrap } from '../../work/sandbox/bubblewrap.js';
import { Worker } from '../../work/worker.js';
import { adoptSecrets, type Host } from '../host.js';
import { unpackOrder } from './parcel.js';

/** A PR that was paused meanwhile may fetch its result much later. */
const RESULT_DAYS = 7;

/** The repair job itself: it carries out one order and uploads the result. It asks GitHub's API for nothing. */
export async function carryOutOrder(host: Host, packed: string): Promise<WorkResult> {
  const { temp, remote, env: hostEnv, agentKey, secrets, log } = host;
  const sent = unpackOrder(packed);
  if (!sent) {
    throw new UserError(
      'The order cannot be read. Both workflows must use the same version of babysit-pr.',
    );
  }
  adoptSecrets(host, sent.settings);
  // `sandbox: false` trusts the project's own code. A fork's goes without only where the runner cannot isolate at all.
  const sandbox =
    sent.settings.sandbox || (sent.isFork && 'wrap' in (await prepareBubblewrap(hostEnv, log)));
  const order = { ...unseal(sent, secrets), settings: { ...sent.settings, sandbox } };
  const worker = new Worker({ temp, remote, hostEnv, agentKey, secrets, log });
  const result = await (hostEnv.ACTIONS_CACHE_MODE === 'write'
    ? refused(order)
    : worker.carryOut(order).finally(() => worker.dispose()));
  const parcel = JSON.stringify({ order: packed, result: sealed(result, secrets) });
  const store = host.storeFor({ ...order.settings, journal: 'artifact' });
  await store.save(RESULT_ARTIFACT, parcel, RESULT_DAYS);
  return result;
}

/** Release builds restore the default branch's cache. */
function refused({ head }: WorkOrder): WorkResult {
  const message = `It can write to the cache, so it ran nothing. Add cache-mode: none to ${REPAIR_WORKFLOW}.`;
  return { head, calls: [], tries: [], error: { kind: 'user', message } };
}

/** The advance may not have this job's secrets to mask. The guard has kept them out of the patches, which a mask would spoil. */
function sealed({ change, held, ...rest }: WorkResult, secrets: readonly Secret[]): WorkResult {
  const butPatch = (one: Change | undefined) => one && { ...seal(one, secrets), patch: one.patch };
  return { ...seal(rest, secrets), change: butPatch(change), held: butPatch(held) };
}
