import type { Verdict } from '../../model/gate.js';
import type { Rule, RuleContext } from '../core/context.js';
import { matchesBranch } from '../core/globs.js';
import { ask, unknown } from '../core/verdicts.js';

/** A merge of these PRs would succeed, and bring nothing to where it is wanted. */
export const change: Rule = {
  name: 'Change',
  evaluate: (ctx) => [isEmpty(ctx), hasDeadBase(ctx)].flatMap((verdict) => verdict ?? []),
};

function isEmpty(ctx: RuleContext): Verdict | undefined {
  const { pr, base } = ctx.snapshot;
  // The cloud agent opens its draft with an empty commit.
  if (!pr.empty || pr.draft) return undefined;
  return ask(ctx, {
    topic: 'empty',
    reason: `The PR's diff against ${base.ref} is empty.`,
    ask: 'Can you close it, or is it meant to change nothing?',
    answers: ['accept'],
  });
}

/** GitHub only moves a stacked PR to the next base when the branch beneath it is deleted. */
function hasDeadBase(ctx: RuleContext): Verdict | undefined {
  const { ref, endedPr } = ctx.snapshot.base;
  // A branch such as `develop` lives on after a release is merged from it.
  if (endedPr === undefined || matchesBranch(ctx.settings['hands-off-branches'], ref)) {
    return undefined;
  }
  const reason = `#${endedPr} is no longer open, so a merge into its branch ${ref} would lead nowhere.`;
  const isProtected = ctx.know('protected', { branch: ref });
  if (isProtected === undefined) return unknown(reason);
  if (isProtected) return undefined;
  return ask(ctx, {
    topic: 'dead-base',
    reason,
    ask: "Can you change this PR's base, or is that branch still in use?",
    answers: ['accept'],
    everyHead: true,
    shows: [{ what: [ref, endedPr], since: 0 }],
  });
}
