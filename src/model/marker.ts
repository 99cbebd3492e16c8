import { z } from 'zod';
import { REPLIES } from './repair.js';

const endingSchema = z.object({
  kind: z.literal('ending'),
  finding: z.string(),
  source: z.string(),
  outcome: z.enum(['fixed', ...REPLIES, 'dropped', 'planned']),
  /** The commit, the reason or the number. */
  detail: z.string(),
  /** For a fix, when it was asked for. It answers nothing that was said later. */
  askedAt: z.number().optional(),
  /** The bot's review that raised a finding without a thread. */
  round: z.object({ by: z.string(), id: z.string(), at: z.number() }).optional(),
});
export type Ending = z.infer<typeof endingSchema>;

/** The hidden first line of every post, by which later runs recognize it as their own. */
export const markerSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('status'),
    /** The PR's record as it is stored. A status comment stays ours even when that is damaged. */
    receipt: z.unknown(),
    /** Since when runs have been unable to judge the PR. */
    troubleSince: z.number().optional(),
  }),
  // One comment can answer several findings of a review.
  endingSchema.extend({ others: z.array(endingSchema).optional() }),
  z.object({
    kind: z.literal('answer'),
    comment: z.string(),
    /** False when the reply did not have to ask which finding a command meant. */
    asksWhich: z.boolean().optional(),
    /** A `merge` in a comment that got a reply is void, unless the reply was about something else. */
    mergeStands: z.boolean().optional(),
  }),
  z.object({
    kind: z.literal('mention'),
    questions: z.array(z.string()),
    causes: z.array(z.string()).optional(),
  }),
  /** A fix that a fork's author is to apply. */
  z.object({ kind: z.literal('offer'), head: z.string(), items: z.array(z.string()) }),
  /** What our push changes on a dependency bot's PR. */
  z.object({ kind: z.literal('takeover') }),
  z.object({ kind: z.literal('ready'), head: z.string() }),
  z.object({ kind: z.literal('reminder'), reviewers: z.array(z.string()) }),
  z.object({ kind: z.literal('issue'), pr: z.number(), finding: z.string() }),
  z.object({
    kind: z.literal('cloud-request'),
    head: z.string(),
    items: z.array(z.object({ id: z.string(), causes: z.array(z.string()) })),
  }),
]);
export type Marker = z.infer<typeof markerSchema>;
