/** A mistake that the user can mend. Its message says how, and it is shown without a stack. */
export class UserError extends Error {}

/** GitHub cannot answer now. The run ends `pending`, and a later one carries on. */
export class Outage extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
