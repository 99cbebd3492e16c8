import { describeViolation, guardPatch, type GuardRules } from '../guard/guard.js';
import type { Clone } from './checkout/clone.js';

const MAX_CHANGED_LINES = 1000;

/** What stands against a commit that Copilot's cloud agent has pushed by itself. */
export async function guardCommit(
  clone: Clone,
  { sha, ...rules }: GuardRules & { sha: string },
): Promise<string[]> {
  const [parent = sha] = await clone.parentsOf(sha);
  await clone.fetch(parent);
  const patch = await clone.patch(parent, sha);
  const objections = await guardPatch(patch, clone.versions(parent, sha), {
    ...rules,
    maxChangedLines: MAX_CHANGED_LINES,
  });
  return objections.map((one) => describeViolation(one, rules.secrets));
}
