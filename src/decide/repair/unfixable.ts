import type { GateName } from '../../model/gate.js';
import { hasLocalAgent } from '../../model/settings.js';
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
  if (!hasTool) return whyNoTool(ctx);
  return ctx.settings['max-fix-attempts'] === 0
    ? 'No fix is tried, since max-fix-attempts is 0. Raising it would allow one.'
    : undefined;
}

function whyNoTool(ctx: RuleContext): string {
  if (rightsOf(ctx).trustsBranch || ctx.settings.agent === 'none') {
    return 'There is no suggestion to apply, and no agent is set. Setting agent would allow it.';
  }
  return hasLocalAgent(ctx.settings)
    ? 'The fork takes no push from here, and a merge cannot be posted as a patch.'
    : 'The cloud agent cannot work on a fork. Another agent would allow it.';
}

export function handsOffAdvice(ctx: RuleContext, why: string): string {
  return `Nothing is pushed, since ${why}. ${remedyFor(ctx)}`;
}

function remedyFor(ctx: RuleContext): string {
  const { ref, sha } = ctx.snapshot.head;
  const { mayRunCode, trustsBranch } = rightsOf(ctx);
  if (awaitsConsent(ctx)) {
    return `Either /babysit fix ${sha} or a writer's approval of this very commit would allow it.`;
  }
  if (!mayRunCode) return 'Setting forks to approved would allow it.';
  return trustsBranch && matchesBranch(ctx.settings['hands-off-branches'], ref)
    ? `Taking ${ref} out of hands-off-branches would allow it.`
    : 'Make the change by hand, or open the PR from an ordinary branch of this repository.';
}

/** Whether a fork's PR would be worked on, if a writer consented to its head. */
export function awaitsConsent(ctx: RuleContext): boolean {
  return ctx.settings.forks === 'approved' && !rightsOf(ctx).mayRunCode;
}

/** Other gates that block the branch pass by themselves, so a fix merely waits for them. */
export const UNTIL_SOMEONE_ACTS: Partial<Record<GateName, string>> = {
  Draft: 'Nothing is pushed to a draft. Marking the PR ready for review would allow it.',
  'Merge queue': 'Nothing is pushed to a PR in the merge queue. Taking it out would allow it.',
};
