import { z } from 'zod';
import type { Actor } from './actor.js';
import { flakyTestSchema } from './flake.js';
import { lookSchema } from './look.js';
import { MERGE_STATES, type MergeState } from './snapshot.js';
import { statusSummarySchema } from './status.js';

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
  /** The listing would not show that the branch has fallen behind, so each sweep reads the PR. */
  hidesBehind: z.boolean().optional(),
  /** A digest of the PR's state when it was last read. */
  digest: z.string(),
  standing: statusSummarySchema,
  /** When the PR began to wait for its first human review, or null if it has had one. */
  unreviewedSince: z.number().nullable(),
  head: z.object({ sha: z.string(), since: z.number() }).nullable(),
  lookAgainAt: z.number().nullable(),
  watch: lookSchema.shape.watch,
  /** Why an advance is due: it has had none, it changed, a wait ran out, or what it waits for changed. */
  due: z.enum(['first', 'changed', 'deadline', 'watched']).nullable(),
  /** Whether that advance may run a command or a model. */
  mayRunCode: z.boolean().optional(),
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
export type RowChange = z.infer<typeof changeSchema>;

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

const pageSizesSchema = z.object({
  since: z.number(),
  sizes: z.record(z.string(), z.int().positive()),
});
export type KeptPageSizes = z.infer<typeof pageSizesSchema>;

export const sweepStateSchema = z.object({
  format: z.literal(1),
  /** A digest of the settings. When they change, every PR is read again. */
  settings: z.string(),
  /** A digest of the inputs alone. When they change, every tended PR gets an advance. */
  inputs: z.string().optional(),
  rows: z.array(rowSchema),
  /** The changes of the last 24 hours. */
  changes: z.array(changeSchema),
  log: z.array(logLineSchema),
  flakes: z.object({ at: z.number(), tests: z.array(flakyTestSchema) }).optional(),
  /** The pages that had to be made smaller. */
  pageSizes: pageSizesSchema.optional(),
  /** By PR, so that one which has merged since still counts for its day. */
  tokens: z.object({ day: z.string(), byPr: z.record(z.string(), z.number()) }),
});
export type SweepState = z.infer<typeof sweepStateSchema>;

/** Just enough of an open PR to tell whether it has changed. */
export interface Listing {
  readonly number: number;
  readonly title: string;
  readonly url: string;
  readonly author: Actor;
  readonly labels: readonly string[];
  readonly draft: boolean;
  readonly createdAt: number;
  readonly mergeState: MergeState;
  readonly base: string;
  /** Null when the branch is in a fork. */
  readonly head: string | null;
  /** Changes whenever the PR may need another look. */
  readonly fingerprint: string;
}

/** Sorted by how urgently each needs a person. */
export const RANKS = [
  'conflict',
  'red-ci',
  'question',
  'feedback',
  'unreviewed',
  'ready',
  'waiting',
  'draft',
] as const;
export type Rank = (typeof RANKS)[number];

/** A row, with what the report is to say of it. */
export interface RankedRow extends Row {
  readonly rank: Rank;
  readonly waitingSince: number;
  /** Set when repeated advances have left no receipt. */
  readonly nextTryAt: number | null;
}
