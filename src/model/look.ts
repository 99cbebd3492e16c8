import { z } from 'zod';
import { heldPatchSchema, obstacleSchema } from './attempt.js';
import { watchedNeedSchema } from './need.js';
import { TOOLS } from './repair.js';
import { sweptSettingsSchema } from './settings.js';
import { MERGE_STATES } from './snapshot.js';
import { statusSummarySchema } from './status.js';

/** The `lookAgainAt` of a PR that has work left over: a time that has always passed. */
export const AT_ONCE = 0;

const spendingSchema = z.object({
  modelCalls: z.number(),
  tokens: z.number(),
  dollars: z.number(),
  day: z.string().nullable(),
  tokensThatDay: z.number(),
});
export type Spending = z.infer<typeof spendingSchema>;

const deadEndSchema = z.object({
  at: z.number(),
  item: z.string(),
  tool: z.enum(TOOLS),
  result: z.enum(['rejected', 'stuck', 'out-of-bounds', 'held']),
  reason: z.string(),
  tooling: z.string(),
});

/**
 * What an advance leaves for the sweep, and for a later advance that has lost the journal.
 *
 * A new field needs a default, here and in each schema that this one holds. Without one, the receipts
 * of earlier versions would be void, and so would every journal that holds one.
 */
export const receiptSchema = z.object({
  head: z.string(),
  headSince: z.number(),
  hadChecks: z.boolean(),
  /** A digest of all that the gates depended on, except `mergeState`, which is often unknown. */
  digest: z.string(),
  mergeState: z.enum(MERGE_STATES),
  unknownSince: z.number().nullable(),
  /** The push that the PR does not show yet, and when that was first seen. */
  lag: z.object({ pushed: z.string(), since: z.number() }).optional(),
  /** The base's tip, when `update-branch: always` or the rule to be up to date makes a gate depend on it. */
  base: z.string().nullable(),
  selected: z.boolean(),
  /** The patches that wait for an `accept` on this head, as far as they are small enough. */
  held: z.array(heldPatchSchema).optional(),
  /** Our last commit on the PR, with a line for each fix in it. */
  lastFix: z
    .object({ commit: z.string(), onto: z.string(), at: z.number(), lines: z.array(z.string()) })
    .optional(),
  /** The settings that the digest and the sweep's choice depend on, as this advance had them. */
  settings: sweptSettingsSchema.optional(),
  /** What stopped work on this head, for a run that has no journal. */
  obstacles: z
    .array(
      obstacleSchema.pick({ what: true, reason: true, tooling: true }).extend({ at: z.number() }),
    )
    .optional(),
  watch: z.array(z.object({ need: watchedNeedSchema, digest: z.string() })),
  lookAgainAt: z.number().nullable(),
  lastCommandAt: z.number(),
  standing: statusSummarySchema,
  attempts: z.record(z.string(), z.number()),
  /** What failed on this head, so that it is not tried again when the journal is lost. */
  deadEnds: z.array(deadEndSchema),
  done: z.array(z.object({ at: z.number(), summary: z.string(), link: z.string().optional() })),
  spending: spendingSchema,
  workflow: z.string().nullable(),
  /** Only a later `/babysit fix TEXT` is a finding of its own. */
  requestsSince: z.number().optional(),
  /** What each question of this head has shown, and since when. */
  shown: z.array(z.object({ id: z.string(), of: z.string(), at: z.number() })).optional(),
  /** Threads that were seen resolved, with the time of their last comment then. GitHub keeps no record of a reopening. */
  resolved: z.record(z.string(), z.number()).optional(),
  /** The threads that are resolved, each with the time of its last comment when it was first seen so. */
  settled: z.record(z.string(), z.number()).optional(),
  /** The last `/babysit merge`, and the head that its writer had before them. */
  goAhead: z.object({ at: z.number(), head: z.string() }).optional(),
  /** The small answers that the decision rested on, by key. They are never used to justify a write. */
  answers: z.record(z.string(), z.unknown()).optional(),
});
export type Receipt = z.infer<typeof receiptSchema>;
