import { z } from 'zod';
import { type Item, REPLIES, type Tool, TOOLS } from './repair.js';

/** Only the journal keeps such a text. The status comment has no room for it. */
const detail = z.string().default('');

export const attemptSchema = z.object({
  type: z.literal('attempt'),
  item: z.string(),
  causes: z.array(z.string()),
  tool: z.enum(TOOLS),
  /** After `rejected` the agent may try again. `out-of-bounds`, `stuck` and `held` need a person. */
  result: z.enum(['fixed', ...REPLIES, 'flaky', 'rejected', 'stuck', 'out-of-bounds', 'held']),
  /** Fit to be posted: our own words, or the agent's once they passed the fact check. */
  reason: z.string(),
  /** For a fix, its line in the commit's message. */
  summary: z.string().optional(),
  /** For the agent's next brief alone. */
  feedback: detail,
  output: detail,
  patch: detail,
  commit: z.string().nullable().default(null),
  /** Trees known to fail: the head that it started from, or a result that did not verify. */
  failedTrees: z.array(z.string()).default([]),
  /** A digest of the settings that it ran under. Other settings deserve another try. */
  tooling: z.string(),
});
export type Attempt = z.infer<typeof attemptSchema>;

export const trySchema = attemptSchema.omit({ type: true, tooling: true, commit: true });
/** An attempt without the fields that are only known when it is recorded in the journal. */
export type Try = z.infer<typeof trySchema>;

const preparedSchema = z.object({
  head: z.string(),
  /** For a conflict, the base's commit. The patch then applies to the merge with its markers. */
  merged: z.string().nullable(),
  patch: z.string(),
  /** What was verified, and what the patch must lead to. */
  tree: z.string(),
  message: z.string(),
  fixes: z.array(trySchema),
});
/** A guarded and verified change as plain data, so that another clone can commit it. */
export type PreparedRepair = z.infer<typeof preparedSchema>;

export const heldPatchSchema = z.object({
  repair: preparedSchema,
  reasons: z.array(z.string()),
  heldAt: z.number(),
  /** The run whose summary shows all of it. */
  runUrl: z.string().optional(),
});
/** A verified change that is pushed only if a writer accepts it. */
export type HeldPatch = z.infer<typeof heldPatchSchema>;

/** Something that stopped the work before it could be tried. It spends no attempt. */
export const obstacleSchema = z.object({
  type: z.literal('obstacle'),
  what: z.enum([
    'sandbox',
    'setup',
    'verify',
    'fix',
    'network',
    'agent-key',
    'agent-outage',
    'push',
    'journal',
    'job',
  ]),
  reason: z.string(),
  output: detail,
  tooling: z.string(),
});
export type Obstacle = z.infer<typeof obstacleSchema>;

export function tryOf(item: Item, tool: Tool, result: Try['result'], more: Partial<Try> = {}): Try {
  const blank = { reason: '', feedback: '', output: '', patch: '', failedTrees: [] };
  return { item: item.id, causes: [...item.causes], tool, result, ...blank, ...more };
}
