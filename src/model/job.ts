import { z } from 'zod';

/** The second workflow, which runs the PR's code and the model with a token that can only read. */
export const REPAIR_WORKFLOW = '.github/workflows/babysit-repair.yml';

/** The artifact that its run leaves. */
export const RESULT_ARTIFACT = 'babysit-pr-result';

/** One run of that workflow. */
export const repairJobSchema = z.object({
  run: z.number(),
  url: z.string(),
  at: z.number(),
  head: z.string(),
  /** A digest of its order. The order comes back beside the result, and this shows that it is ours. */
  order: z.string(),
  /** A digest of the task alone, which shows when the same work is ordered again. */
  task: z.string(),
  /** What it may cost, and so what is charged if it is never heard of again. */
  tokens: z.number(),
  items: z.array(z.string()),
  isOpen: z.boolean(),
});
export type RepairJob = z.infer<typeof repairJobSchema>;
