import { z } from 'zod';
import { receiptSchema, standingSchema } from './receipt.js';
import { MERGE_STATES } from './snapshot.js';

/** What a sweep knows of one open PR. It is read again only when `pulse` changes or something is due. */
const rowSchema = z.object({
  number: z.number(),
  title: z.string(),
  url: z.string(),
  draft: z.boolean(),
  tended: z.boolean(),
  /** Null until the PR has been read. */
  pulse: z.string().nullable(),
  mergeState: z.enum(MERGE_STATES),
  /** Of the PR's state at its last reading. */
  digest: z.string(),
  standing: standingSchema,
  /** Since when no person has reviewed it, if none has. */
  unreviewedSince: z.number().nullable(),
  head: z.object({ sha: z.string(), since: z.number() }).nullable(),
  lookAgainAt: z.number().nullable(),
  watch: receiptSchema.shape.watch,
  /** Why an advance is due: it has had none, it changed, a wait ran out, or what it waits for changed. */
  due: z.enum(['first', 'changed', 'deadline', 'watched']).nullable(),
  /** Advances that were started for this same state and left no receipt. */
  misses: z
    .object({ of: z.string(), count: z.number(), at: z.number(), cause: z.string().nullable() })
    .nullable(),
});
export type Row = z.infer<typeof rowSchema>;

const changeSchema = z.object({
  at: z.number(),
  number: z.number(),
  url: z.string(),
  text: z.string(),
});
export type Change = z.infer<typeof changeSchema>;

const SWEEP_STATUSES = ['success', 'limit', 'no-progress'] as const;

const logLineSchema = z.object({
  at: z.number(),
  milliseconds: z.number(),
  prs: z.number(),
  changes: z.number(),
  requests: z.number(),
  status: z.enum(SWEEP_STATUSES),
});
export type LogLine = z.infer<typeof logLineSchema>;

export const sweepStateSchema = z.object({
  format: z.literal(1),
  /** Other settings make other rows. */
  settings: z.string(),
  rows: z.array(rowSchema),
  /** Of the last day. */
  changes: z.array(changeSchema),
  log: z.array(logLineSchema),
  /** By PR, so that one which has merged since still counts for its day. */
  tokens: z.object({ day: z.string(), byPr: z.record(z.string(), z.number()) }),
});
export type SweepState = z.infer<typeof sweepStateSchema>;
