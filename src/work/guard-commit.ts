import { Checkout } from './checkout/checkout.js';
import { describeViolation, guardPatch, type GuardRules } from '../guard/guard.js';

const MAX_CHANGED_LINES = 1000;

/** What stands against a commit that Copilot's cloud agent has pushed by itself. */
export async function guardCommit(
  checkout: Checkout,
  { sha, ...rules }: GuardRules & { sha: string },
): Promise<string[]> {
  await checkout.fetch(sha);
  const parent =
    /^parent (\w+)/m.exec(await checkout.text(['cat-file', 'commit', sha]))?.[1] ?? sha;
  await checkout.fetch(parent);
  const patch = await checkout.patch(parent, sha);
  const objections = await guardPatch(patch, checkout.versions(parent, sha), {
    ...rules,
    maxChangedLines: MAX_CHANGED_LINES,
  });
  return objections.map((one) => describeViolation(one, rules.secrets));
}
