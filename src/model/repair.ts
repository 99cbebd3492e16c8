import { z } from 'zod';
import { actorSchema } from './actor.js';
import type { FilePatch } from './patch.js';
import { ciJobSchema } from './proof.js';

/**
 * `replay` is the failed job itself, whose steps may rewrite the files that are out of date.
 * `earlier-fix` is a fix of ours that a dependency bot dropped when it rebuilt its branch.
 */
export const TOOLS = ['suggestion', 'replay', 'earlier-fix', 'fix-command', 'agent'] as const;
export type Tool = (typeof TOOLS)[number];

const lineRange = { startLine: z.number(), line: z.number() };
const texts = z.array(z.string()).readonly();

const suggestionSchema = z.object({
  ...lineRange,
  path: z.string(),
  lines: texts,
  author: actorSchema,
  /** Where its author saw those lines. */
  original: z.object({ ...lineRange, commit: z.string() }).nullable(),
});
export type Suggestion = z.infer<typeof suggestionSchema>;

/** Something wrong with the head, as a fixer is told of it. */
const itemSchema = z.object({
  id: z.string(),
  kind: z.enum(['finding', 'failure', 'gate', 'conflict']),
  /** What attempts are counted against, across heads: a finding's id, or a log's fingerprints. */
  causes: texts,
  title: z.string(),
  path: z.string().nullable(),
  line: z.number().nullable(),
  /** A log excerpt, a thread or a gate's text. Never an outsider's words. */
  detail: z.string(),
  /** For a conflict, the files that are in it. */
  paths: texts.optional(),
  /** For a finding, the time of the last request that the fixer is shown. */
  askedAt: z.number().optional(),
  /** For a finding, whether its writer has said that it need not block. */
  nonBlocking: z.boolean().optional(),
  /** For a finding, whether a person raised it. */
  byPerson: z.boolean().optional(),
  /** For a gate, the command that checks it, if one does. */
  command: z.string().optional(),
  /** For a failure, the name of its check. */
  check: z.string().optional(),
  /** For a failure, whether it is of a kind that no formatter or lint fixer mends. */
  needsThought: z.boolean().optional(),
  /** For a failure, how it can be repeated. Absent when `reproduce` is off. */
  replay: z
    .object({
      /** Null for a check from outside Actions, for which `verify-command` stands. */
      job: ciJobSchema.nullable(),
      /** The marks of the failures that the PR causes. */
      failures: texts,
      /** Whether CI is to be rerun if the job passes here. */
      mayRerun: z.boolean(),
      /** The check says too little to go on, so the agent gets it only if it fails here too. */
      isBare: z.boolean(),
    })
    .optional(),
  /** For a failure, how its log names each failed test. */
  tests: texts.optional(),
  /** For a failure, whether a linter or a compiler has pointed at places in the code. */
  hasDiagnostics: z.boolean().optional(),
  /** For a finding, whether a writer's command has ordered that something in its file be removed. */
  ordersRemoval: z.boolean().optional(),
});
export type Item = z.infer<typeof itemSchema>;

/** The outcomes in which the agent ends a finding with words alone. */
export const REPLIES = ['declined', 'answered', 'already-fixed', 'follow-up'] as const;
export type ReplyOutcome = (typeof REPLIES)[number];

export function isReply(outcome: string | undefined): outcome is ReplyOutcome {
  return REPLIES.some((one) => one === outcome);
}

export const repairSchema = z.object({
  item: itemSchema,
  /** The methods not yet tried on this head, in the order to try them. */
  tools: z.array(z.enum(TOOLS)).readonly(),
  suggestion: suggestionSchema.nullable(),
  /** What a writer's `/babysit fix` says. Empty without one. */
  guidance: z.string(),
  attemptsLeft: z.number(),
  /** The commits between which the earlier fix lies, or its patch if it was never pushed. */
  earlier: z
    .union([z.object({ from: z.string(), to: z.string() }), z.object({ patch: z.string() })])
    .optional(),
});
export type Repair = z.infer<typeof repairSchema>;

/** Whether a model may have written what this tool puts into a patch. */
export function isModelsWork(tool: Tool): boolean {
  return tool === 'agent' || tool === 'earlier-fix';
}

/** A guarded and verified change, ready to be pushed. */
export interface PreparedCommit {
  readonly sha: string;
  readonly tree: string;
  readonly parents: readonly string[];
  readonly message: string;
  readonly files: readonly FilePatch[];
  readonly diff: string;
}

/** A commit's own record that it was meant to fix an item. */
export interface Trailer {
  readonly causes: readonly string[];
  /** For a finding, the tag of its source. */
  readonly finding?: string;
  /** The tag of the file that fixes a finding. Without one, that is the finding's own file. */
  readonly file?: string;
  readonly askedAt?: number;
}
