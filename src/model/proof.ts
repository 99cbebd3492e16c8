import { z } from 'zod';

const variables = z.record(z.string(), z.string());

/** One step of a job, as the header that the runner prints before its output shows it. */
const loggedStepSchema = z.object({
  /** Empty for a `run` step. */
  uses: z.string(),
  script: z.string(),
  /** Such as `/usr/bin/bash -e {0}`. */
  shell: z.string(),
  with: variables,
  env: variables,
  failed: z.boolean(),
  /** For an action, the version of the tool that it says it has set up. */
  version: z.string().optional(),
});
export type LoggedStep = z.infer<typeof loggedStepSchema>;

export const jobLogSchema = z.object({
  /** The runner's system and image, if the log names them. */
  system: z.string(),
  hasContainers: z.boolean(),
  steps: z.array(loggedStepSchema),
});
export type JobLog = z.infer<typeof jobLogSchema>;

/** A job of GitHub Actions on the PR's head. */
export const ciJobSchema = z.object({
  id: z.number(),
  name: z.string(),
  /** `Workflow / job`. */
  label: z.string(),
  path: z.string(),
  /** Under `pull_request`, a job tests the head merged with its base. */
  testsMerge: z.boolean(),
});
export type CiJob = z.infer<typeof ciJobSchema>;

/** What is known of whether a patch mends a failure. */
export const proofSchema = z.discriminatedUnion('outcome', [
  /** The command failed without the patch as it did in CI, and passes with it. */
  z.object({ outcome: z.literal('proven'), command: z.string() }),
  z.object({ outcome: z.literal('unproven'), why: z.string() }),
]);
export type Proof = z.infer<typeof proofSchema>;
