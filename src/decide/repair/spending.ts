import type { Spending } from '../../model/look.js';
import type { Settings } from '../../model/settings.js';
import { dayOf } from '../../model/time.js';
import type { RuleContext } from '../core/context.js';
import { entriesOf } from '../core/memory.js';

const NOTHING: Spending = { modelCalls: 0, tokens: 0, dollars: 0, day: null, tokensThatDay: 0 };

/** The PR's total spending. The receipt wins if it counts more, since the journal can miss a run. */
export function spendingOf({ memory, receipt }: Pick<RuleContext, 'memory' | 'receipt'>): Spending {
  const start = entriesOf(memory, 'rebuilt').at(-1);
  const calls = entriesOf(
    { entries: memory.entries.slice(start ? memory.entries.indexOf(start) : 0) },
    'model-call',
  );
  const counted = calls.reduce(
    (total, call) => ({
      modelCalls: total.modelCalls + 1,
      tokens: total.tokens + call.tokens,
      dollars: total.dollars + (call.dollars ?? 0),
      day: dayOf(call.at),
      tokensThatDay: tokensOn(dayOf(call.at), total) + call.tokens,
    }),
    start?.receipt.spending ?? NOTHING,
  );
  return receipt && receipt.spending.modelCalls > counted.modelCalls ? receipt.spending : counted;
}

export function tokensOn(day: string, spending: Spending): number {
  return spending.day === day ? spending.tokensThatDay : 0;
}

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
  const here = tokensOn(day, spendingOf(ctx));
  const alone = tighterBudget(ctx.settings, here, 0);
  if (alone.left <= 0) return alone;
  const elsewhere = ctx.know('tokens-elsewhere', { pr: ctx.snapshot.pr.number, day });
  return elsewhere === undefined ? undefined : tighterBudget(ctx.settings, here, elsewhere);
}
