import { z } from 'zod';
import { attemptSchema, heldPatchSchema, obstacleSchema } from './attempt.js';
import { manifestSchema } from './manifest.js';
import { isKept, keptAnswerSchemas } from './need.js';
import { receiptSchema } from './look.js';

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

const factSchema = z.discriminatedUnion('type', [
  ...noteSchema.options,
  attemptSchema,
  heldPatchSchema.extend({ type: z.literal('held') }),
  obstacleSchema,
  z
    .object({ type: z.literal('learned'), kind: z.string(), key: z.string(), answer: z.unknown() })
    .refine(
      ({ kind, answer }) => isKept(kind) && keptAnswerSchemas[kind].safeParse(answer).success,
    ),
  z.object({
    type: z.literal('effect'),
    kind: z.string(),
    key: z.string(),
    summary: z.string(),
    link: z.string().optional(),
    outcome: z.enum(['done', 'shadowed', 'refused', 'unknown']),
    /** Why it was refused or, in shadow mode, the write verbatim. */
    detail: z.string(),
    cause: z.literal('quota').optional(),
  }),
  z.object({
    type: z.literal('model-call'),
    task: z.string(),
    tokens: z.number(),
    dollars: z.number().nullable(),
    ruledOut: z.string(),
  }),
  z.object({ type: z.literal('receipt'), receipt: receiptSchema }),
  /** The counters of the last receipt, when the journal had to be started again. */
  z.object({ type: z.literal('rebuilt'), receipt: receiptSchema }),
  z.object({ type: z.literal('run'), status: z.string(), reason: z.string(), cost: costSchema }),
]);
export type Fact = z.infer<typeof factSchema>;

const stampSchema = z.object({
  at: z.number(),
  run: z.string(),
  head: z.string(),
  shadow: z.boolean(),
});
export type Stamp = z.infer<typeof stampSchema>;

export const entrySchema = z.intersection(stampSchema, factSchema).transform((entry): Entry =>
  // Format 1 first recorded a spent quota only in these words.
  entry.type === 'effect' && entry.detail === "Copilot's quota is spent."
    ? { ...entry, cause: 'quota' }
    : entry,
);
export type Entry = Stamp & Fact;
export type EntryOf<T extends Fact['type']> = Stamp & Extract<Fact, { type: T }>;
