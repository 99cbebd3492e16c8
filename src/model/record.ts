import { z } from 'zod';
import { attemptSchema, heldPatchSchema, obstacleSchema } from './attempt.js';
import { writeSchema } from './entry.js';
import { repairJobSchema } from './job.js';
import { lookSchema } from './look.js';
import { manifestSchema } from './manifest.js';
import { agentReviewSchema, evidenceSchema } from './need.js';
import { readingSchema } from './reading.js';

const list = <T extends z.ZodType>(item: T) => z.array(item).default([]);

/** An event without a run is a summary, which gives way to the journal's own copy. */
const stamp = {
  at: z.number(),
  head: z.string(),
  run: z.string().default(''),
  shadow: z.boolean().default(false),
};

const spendingSchema = z.object({
  modelCalls: z.number(),
  tokens: z.number(),
  dollars: z.number(),
  day: z.string().nullable(),
  tokensThatDay: z.number(),
});
export type Spending = z.infer<typeof spendingSchema>;

/** All that is remembered of a PR. A new field needs a default, or earlier records would be void. */
export const recordSchema = z.object({
  format: z.literal(2),
  /** The last event that `spent` and `spending` have counted. */
  seq: z.number().default(0),
  look: lookSchema.nullable().default(null),
  /** For each cause, the times of the attempts that it has used up. Zero stands for a time that is not known. */
  spent: z.record(z.string(), z.array(z.number())).default({}),
  spending: spendingSchema.default({
    modelCalls: 0,
    tokens: 0,
    dollars: 0,
    day: null,
    tokensThatDay: 0,
  }),
  tries: list(attemptSchema.extend(stamp)),
  obstacles: list(obstacleSchema.extend(stamp)),
  writes: list(writeSchema.extend(stamp)),
  held: list(heldPatchSchema),
  readings: list(readingSchema),
  jobs: list(repairJobSchema),
  /** Our commits, oldest first. On a fork's branch a trailer proves nothing, since anyone can write one. */
  pushes: list(z.object({ commit: z.string(), onto: z.string() })),
  /** Our last commit, with a line for each fix in it. */
  lastFix: z
    .object({ commit: z.string(), onto: z.string(), at: z.number(), lines: z.array(z.string()) })
    .optional(),
  /** The ids that an earlier version showed, with those that the same things have now. */
  renamed: z.record(z.string(), z.string()).default({}),

  // The rest is too large for the status comment, or can be found out again. The journal supplies it.

  /** For each head that was fixed, when that was. */
  fixedHeads: z.record(z.string(), z.number()).default({}),
  /** When a head with no checks was first seen. */
  firstSights: z.record(z.string(), z.number()).default({}),
  turns: list(z.object({ head: z.string(), behind: z.number() })),
  manifest: z.object({ path: z.string().nullable(), manifest: manifestSchema }).optional(),
  /** By the command that made each. */
  amendments: z.record(z.string(), z.string()).default({}),
  reviews: list(agentReviewSchema),
  judgments: list(evidenceSchema),
  ruledOut: list(z.string()),
  /** When a command or a model last ran. */
  workedAt: z.number().default(0),
});
export type PrRecord = z.infer<typeof recordSchema>;
export type Tried = PrRecord['tries'][number];
export type Written = PrRecord['writes'][number];

/** The part of a record that is stored in the status comment. */
export type Receipt = z.input<typeof recordSchema>;
