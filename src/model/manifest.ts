import { z } from 'zod';

export const manifestGateSchema = z.object({
  id: z.string(),
  title: z.string(),
  /** The gate's Markdown, without its heading, its `Why:` and its closing kind. */
  body: z.string(),
  why: z.string().nullable(),
  /** How it is checked: by running `command`, by the built-in gates, or by the agent. */
  check: z.discriminatedUnion('by', [
    z.object({ by: z.literal('command'), command: z.string() }),
    z.object({ by: z.literal('built-in') }),
    z.object({ by: z.literal('judgment') }),
  ]),
});
export type ManifestGate = z.infer<typeof manifestGateSchema>;

export const manifestSchema = z.object({
  title: z.string(),
  problem: z.string(),
  /** Absent when the Manifest names none, so that its digests stay what journals hold. */
  outcome: z.string().optional(),
  appetite: z.string(),
  outOfBounds: z.string(),
  guidance: z.string(),
  assumptions: z.array(z.string()),
  gates: z.array(manifestGateSchema),
});
export type Manifest = z.infer<typeof manifestSchema>;
