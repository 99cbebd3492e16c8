import { z } from 'zod';
import { attemptSchema, heldPatchSchema, obstacleSchema } from './attempt.js';
import { repairJobSchema } from './job.js';
import { manifestSchema } from './manifest.js';
import { isKept, keptAnswerSchemas } from './need.js';

const noteSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('first-sight') }),
  z.object({ type: z.literal('turn'), behind: z.number() }),
  z.object({ type: z.literal('manifest'), path: z.string().nullable(), manifest: manifestSchema }),
  z.object({ type: z.literal('amendment'), command: z.string(), text: z.string() }),
]);
/** What a rule asks the journal to remember. */
export type Note = z.infer<typeof noteSchema>;

const costSchema = z.object({
  requests: z.number(),
  points: z.number(),
  modelCalls: z.number(),
  tokens: z.number(),
  dollars: z.number(),
  milliseconds: z.number(),
});
export type Cost = z.infer<typeof costSchema>;

export const writeSchema = z.object({
  type: z.literal('effect'),
  kind: z.string(),
  key: z.string(),
  summary: z.string(),
  link: z.string().optional(),
  outcome: z.enum(['done', 'shadowed', 'refused', 'unknown']),
  /** Why it was refused or, in shadow mode, the write verbatim. */
  detail: z.string().default(''),
  cause: z.literal('quota').optional(),
});

export const modelCallSchema = z.object({
  task: z.string(),
  tokens: z.number().min(0),
  dollars: z.number().min(0).nullable(),
  ruledOut: z.string(),
});
export type ModelCall = z.infer<typeof modelCallSchema>;

const factSchema = z.discriminatedUnion('type', [
  ...noteSchema.options,
  attemptSchema,
  heldPatchSchema.extend({ type: z.literal('held') }),
  obstacleSchema,
  z.object({ type: z.literal('job'), job: repairJobSchema }),
  z
    .object({ type: z.literal('learned'), kind: z.string(), key: z.string(), answer: z.unknown() })
    .refine(
      // Format 1 kept reproductions, which nothing asks for any more.
      ({ kind, answer }) =>
        kind === 'reproduction' ||
        (isKept(kind) && keptAnswerSchemas[kind].safeParse(answer).success),
    ),
  writeSchema,
  modelCallSchema.extend({ type: z.literal('model-call') }),
  /** A stored record. Shadow mode has no status comment to keep it in, and format 1 began a lost journal with one. */
  z.object({ type: z.literal('receipt'), receipt: z.unknown() }),
  z.object({ type: z.literal('rebuilt'), receipt: z.unknown() }),
  z.object({ type: z.literal('run'), status: z.string(), reason: z.string(), cost: costSchema }),
]);
export type Fact = z.infer<typeof factSchema>;

const stampSchema = z.object({
  at: z.number(),
  /** Orders the events of one PR. It is `at`, or one more than the last event's where that is larger. */
  seq: z.number().optional(),
  run: z.string(),
  head: z.string(),
  shadow: z.boolean(),
});
export type Stamp = z.infer<typeof stampSchema>;

export const entrySchema = z.intersection(stampSchema, factSchema);
export type Entry = Stamp & Fact;
export type EntryOf<T extends Fact['type']> = Stamp & Extract<Fact, { type: T }>;
