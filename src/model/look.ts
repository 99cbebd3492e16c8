import { z } from 'zod';
import { watchedNeedSchema } from './need.js';
import { sweptSettingsSchema } from './settings.js';
import { MERGE_STATES } from './snapshot.js';
import { statusSummarySchema } from './status.js';

/** The `lookAgainAt` of a PR that has work left over: a time that has always passed. */
export const AT_ONCE = 0;

/**
 * How an advance left the PR. The sweep compares the PR with it, and the next advance carries on from it.
 * A new field must be optional, or the records of earlier versions would be void.
 */
export const lookSchema = z.object({
  head: z.string(),
  headSince: z.number(),
  hadChecks: z.boolean(),
  /** A digest of all that the rules could read, except `mergeState`, which is often unknown. */
  digest: z.string(),
  mergeState: z.enum(MERGE_STATES),
  unknownSince: z.number().nullable(),
  /** The push that the PR does not show yet, and when that was first seen. */
  lag: z.object({ pushed: z.string(), since: z.number() }).optional(),
  /** The base's tip, when `update-branch: always` or the rule to be up to date makes a gate depend on it. */
  base: z.string().nullable(),
  selected: z.boolean(),
  /** The settings that the digest and the sweep's choice depend on, as this advance had them. */
  settings: sweptSettingsSchema.optional(),
  watch: z.array(z.object({ need: watchedNeedSchema, digest: z.string() })),
  lookAgainAt: z.number().nullable(),
  lastCommandAt: z.number(),
  standing: statusSummarySchema,
  workflow: z.string().nullable(),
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
export type Look = z.infer<typeof lookSchema>;
