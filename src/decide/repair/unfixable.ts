import type { GateName } from '../../model/gate.js';
import { whyPlainlyHandsOff } from '../core/boundary.js';
import type { RuleContext } from '../core/context.js';
import { matchesBranch } from '../core/globs.js';
import { rightsOf } from '../core/rights.js';

/** Why no fix can ever be pushed as things are set up, and what would allow one. */
export function whyUnfixable(
  ctx: RuleContext,
  { hasTool }: { hasTool: boolean },
): string | undefined {
  const handsOff = whyPlainlyHandsOff(ctx);
  if (handsOff) return handsOffAdvice(ctx, handsOff);
  if (!hasTool) {
    return 'There is no suggestion to apply, and no agent is set. Setting agent would allow it.';
  }
  return ctx.settings['max-fix-attempts'] === 0
    ? 'No fix is tried, since max-fix-attempts is 0. Raising it would allow one.'
    : undefined;
}

export function handsOffAdvice({ snapshot, settings }: RuleContext, why: string): string {
  const { head } = snapshot;
  const listed =
    rightsOf({ snapshot }).mayPush && matchesBranch(settings['hands-off-branches'], head.ref);
  const remedy = listed
    ? `Taking ${head.ref} out of hands-off-branches would allow it.`
    : 'Make the change by hand, or open the PR from an ordinary branch of this repository.';
  return `Nothing is pushed, since ${why}. ${remedy}`;
}

/** Other gates that block the branch pass by themselves, so a fix merely waits for them. */
export const UNTIL_SOMEONE_ACTS: Partial<Record<GateName, string>> = {
  Draft: 'Nothing is pushed to a draft. Marking the PR ready for review would allow it.',
  'Merge queue': 'Nothing is pushed to a PR in the merge queue. Taking it out would allow it.',
};
