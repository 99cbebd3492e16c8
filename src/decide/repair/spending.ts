import type { Settings } from '../../model/settings.js';
import { dayOf } from '../../model/time.js';
import { tokensOn } from '../../record/fold.js';
import type { RuleContext } from '../core/context.js';

interface Budget {
  readonly setting: 'max-tokens-per-pr' | 'max-tokens-per-day';
  readonly left: number;
}

/** The tighter of the two daily budgets, given what this PR and the others have spent today. */
export function tighterBudget(settings: Settings, here: number, elsewhere: number): Budget {
  const forPr = settings['max-tokens-per-pr'] - here;
  const forRepo = settings['max-tokens-per-day'] - here - elsewhere;
  return forRepo < forPr
    ? { setting: 'max-tokens-per-day', left: forRepo }
    : { setting: 'max-tokens-per-pr', left: forPr };
}

/** The other PRs are asked about only if this one has not spent a budget by itself. */
export function budgetOf(ctx: RuleContext): Budget | undefined {
  const day = dayOf(ctx.snapshot.now);
  const here = tokensOn(day, ctx.record.spending);
  const alone = tighterBudget(ctx.settings, here, 0);
  if (alone.left <= 0) return alone;
  const elsewhere = ctx.know('tokens-elsewhere', { pr: ctx.snapshot.pr.number, day });
  return elsewhere === undefined ? undefined : tighterBudget(ctx.settings, here, elsewhere);
}
