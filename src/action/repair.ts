import { UserError } from '../model/errors.js';
import { REPAIR_WORKFLOW } from '../model/job.js';
import { carryOutOrder } from '../run/job/carry-out.js';
import { dispatchedOrder } from './event.js';
import type { ActionStep, StepResult } from './result.js';

export async function runRepair({ host }: ActionStep): Promise<StepResult> {
  const order = dispatchedOrder();
  if (!order) {
    throw new UserError(
      `command: repair belongs in ${REPAIR_WORKFLOW}, which only an advance starts.`,
    );
  }
  const { error, obstacle } = await carryOutOrder(host, order);
  const trouble = error?.message ?? obstacle?.reason;
  if (trouble) host.log.warn(trouble);
  return { status: 'success', reason: 'The result is uploaded, for the next advance to check.' };
}
