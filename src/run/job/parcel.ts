import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { z } from 'zod';
import { type Task, type WorkOrder, workOrderSchema } from '../../model/work.js';
import { digest } from '../../text/digest.js';
import { parseJson } from '../../text/json.js';
import { seal, type Secret } from '../../text/secrets.js';

/** GitHub takes 65,535 characters for all inputs of a dispatch together. */
const MAX_ORDER = 64_000;

/** What the repair job uploads. The order comes back with it, so that nothing else has to be stored. */
export const parcelSchema = z.object({ order: z.string(), result: z.unknown() });

/** Long enough that no other order can be found for it. */
export function digestOfOrder(packed: string): string {
  return digest(packed, 24);
}

/** An order as the input of a dispatch. One that is too large loses diffs, and then items, which the next job gets. */
export function packOrder(
  order: WorkOrder,
  secrets: readonly Secret[],
): { order: WorkOrder; packed: string } | null {
  for (let sent: WorkOrder | null = order; sent; sent = smaller(sent)) {
    const json = JSON.stringify({ ...sent, task: sealed(sent.task, secrets) });
    const params = { [constants.BROTLI_PARAM_QUALITY]: 9 };
    const packed = brotliCompressSync(json, { params }).toString('base64');
    if (packed.length <= MAX_ORDER) return { order: sent, packed };
  }
  return null;
}

/** Its task is still sealed. Null if a release with another kind of order wrote it. */
export function unpackOrder(packed: string): WorkOrder | null {
  return parseJson(brotliDecompressSync(Buffer.from(packed, 'base64')).toString(), workOrderSchema);
}

/** A task quotes logs and posts. A suggestion stays as its writer posted it, since a mask in it would be committed. */
function sealed(task: Task, secrets: readonly Secret[]): Task {
  if (task.kind !== 'repair') return seal(task, secrets);
  const repairs = task.repairs.map((one) => ({
    ...seal(one, secrets),
    suggestion: one.suggestion,
  }));
  return { ...task, repairs };
}

function smaller(order: WorkOrder): WorkOrder | null {
  const { task, files, tries } = order;
  const longest = files.reduce((most, { patch }) => Math.max(most, patch?.length ?? 0), 0);
  if (longest > 0) {
    const short = files.map((file) =>
      (file.patch?.length ?? 0) > longest / 2 ? { ...file, patch: null } : file,
    );
    return { ...order, files: short };
  }
  if (tries.length > 0) return { ...order, tries: secondHalf(tries) };
  if (task.kind === 'repair' && task.repairs.length > 1) {
    return { ...order, task: { ...task, repairs: secondHalf(task.repairs) } };
  }
  if (task.kind === 'reading' && task.args.posts.length > 1) {
    return { ...order, task: { ...task, args: { posts: secondHalf(task.args.posts) } } };
  }
  return null;
}

function secondHalf<T>(all: readonly T[]): T[] {
  return all.slice(Math.ceil(all.length / 2));
}
