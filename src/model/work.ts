import { z } from 'zod';
import { attemptSchema, obstacleSchema, trySchema } from './attempt.js';
import { modelCallSchema } from './entry.js';
import { manifestSchema } from './manifest.js';
import { agentReviewSchema, workArgsSchemas } from './need.js';
import { changedFileSchema } from './patch.js';
import { ciJobSchema, jobLogSchema, proofSchema } from './proof.js';
import { repairSchema, TOOLS } from './repair.js';
import { settingsSchema } from './settings.js';

const taskSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('repair'), repairs: z.array(repairSchema).readonly() }),
  z.object({ kind: z.literal('gate-run'), args: workArgsSchemas['gate-run'] }),
  z.object({ kind: z.literal('judgment'), args: workArgsSchemas.judgment }),
  z.object({ kind: z.literal('reading'), args: workArgsSchemas.reading }),
  z.object({ kind: z.literal('review'), args: workArgsSchemas.review }),
]);
export type Task = z.infer<typeof taskSchema>;

/** All that is needed to run the PR's code or a model. Whoever carries it out can ask for nothing more. */
export const workOrderSchema = z.object({
  task: taskSchema,
  settings: settingsSchema,
  head: z.string(),
  base: z.string(),
  branches: z.object({ head: z.string(), base: z.string() }),
  isFork: z.boolean(),
  /** Why the base may not be merged into the head, if it may not. */
  whyNoMerge: z.string().nullable(),
  /** For a dependency bot's PR, what it updates. */
  update: z
    .object({
      title: z.string(),
      dependencies: z.array(
        z.object({ name: z.string(), from: z.string().optional(), to: z.string().optional() }),
      ),
    })
    .optional(),
  /** The logs of the failed jobs, by id. */
  logs: z.record(z.string(), jobLogSchema),
  /** Jobs that passed on the head, and must still pass after a review fix. The quickest comes first. */
  greenJobs: z.array(ciJobSchema.extend({ log: jobLogSchema })),
  now: z.number(),
  commits: z.array(z.object({ sha: z.string(), message: z.string() })),
  files: z.array(changedFileSchema),
  /** Null unless a writer or the cloud agent wrote it. */
  description: z.string().nullable(),
  /** What a commit's subject starts with, where that is not `fix`. */
  commitType: z.string().optional(),
  manifest: manifestSchema.nullable(),
  protectedPaths: z.array(z.string()).readonly(),
  /** Whether a check or a gate has failed on the head. */
  isRed: z.boolean(),
  /** Earlier tries. Those made under other settings have lost their `failedTrees`. */
  tries: z.array(attemptSchema),
  ruledOut: z.array(z.string()),
  reviews: z.array(agentReviewSchema),
  /** What the day's budget leaves. */
  tokens: z.number(),
});
export type WorkOrder = z.infer<typeof workOrderSchema>;
export type DependencyUpdate = NonNullable<WorkOrder['update']>;

const changeSchema = z.object({
  /** In base64. */
  patch: z.string(),
  /** What was verified, and what the patch must lead to. */
  tree: z.string(),
  fixes: z
    .array(
      z.object({
        item: z.string(),
        tool: z.enum(TOOLS),
        paths: z.array(z.string()).readonly(),
        note: z.string(),
        leftOut: z.array(z.string()).readonly().optional(),
        isRegenerated: z.boolean().optional(),
        proof: proofSchema.optional(),
      }),
    )
    .min(1),
  /** It is a merge of the base, and the patch applies to that merge. */
  mergesBase: z.boolean().default(false),
  /** The jobs and commands that pass with it. */
  passed: z.array(z.string()).default([]),
  /** Why a person must see it, beyond what the guard finds. */
  doubts: z.array(z.string()),
});
export type Change = z.infer<typeof changeSchema>;

/** What came of an order. The PR's code ran beside whatever wrote it, so none of it is taken on trust. */
export const workResultSchema = z.object({
  head: z.string(),
  calls: z.array(modelCallSchema),
  /** The answer to a need. */
  answer: z.unknown().optional(),
  /** What is to be pushed. */
  change: changeSchema.optional(),
  /** What is to wait for an `accept`. It builds on `change`. */
  held: changeSchema.optional(),
  /** A new description for the PR, and the items that need nothing else. */
  description: z.object({ text: z.string(), items: z.array(z.string()) }).optional(),
  /** The tries that led to no fix. */
  tries: z.array(trySchema).default([]),
  obstacle: obstacleSchema.pick({ what: true, reason: true, output: true }).optional(),
  /** The work broke off. The calls until then still count. */
  error: z.object({ kind: z.enum(['outage', 'user', 'internal']), message: z.string() }).optional(),
});
export type WorkResult = z.infer<typeof workResultSchema>;
