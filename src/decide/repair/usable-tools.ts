import type { Verdict } from '../../model/gate.js';
import { isModelsWork, type Tool } from '../../model/repair.js';
import { whyHandsOff, whyPlainlyHandsOff } from '../core/boundary.js';
import type { AuthorisedCommand, RuleContext } from '../core/context.js';
import { viewerOf } from '../core/own-comments.js';
import { rightsOf } from '../core/rights.js';
import { about, type Ask, ask, unknown } from '../core/verdicts.js';
import { awaitsConsent, handsOffAdvice } from './unfixable.js';
import { obstacleTo, whyModelBlocked } from './why-blocked.js';

/**
 * The tools that may work on a problem now, or the verdict that says why none may. Checks that
 * cost a request come last, so that a blocked PR is cheap to evaluate.
 */
export function usableTools(
  ctx: RuleContext,
  problem: Ask,
  { tools, command }: { tools: readonly Tool[]; command: AuthorisedCommand | undefined },
): Tool[] | Verdict {
  const blocked =
    askIfHandsOff(ctx, problem, whyPlainlyHandsOff(ctx)) ??
    obstacleTo(ctx, about(problem), 'push') ??
    whyRunBlocked(ctx, problem, tools) ??
    whySigningBlocked(ctx, problem);
  if (blocked) return blocked;
  const unseen = tools.some(isModelsWork) && !command ? askIfArmed(ctx, problem) : undefined;
  const modelBlocked =
    unseen ?? (tools.includes('agent') ? whyModelBlocked(ctx, about(problem)) : undefined);
  const fixerBlocked = tools.includes('fix-command')
    ? obstacleTo(ctx, { ...about(problem), reason: problem.reason }, 'fix')
    : undefined;
  const stops: Partial<Record<Tool, Verdict | undefined>> = {
    agent: modelBlocked,
    'earlier-fix': unseen,
    'fix-command': fixerBlocked,
  };
  const usable = tools.filter((tool) => !stops[tool]);
  const stopped = modelBlocked ?? fixerBlocked;
  if (stopped && usable.length === 0) return stopped;
  return askIfHandsOff(ctx, problem, whyHandsOff(ctx)) ?? usable;
}

function askIfHandsOff(
  ctx: RuleContext,
  problem: Ask,
  why: string | null | undefined,
): Verdict | undefined {
  if (why === null) return undefined;
  if (why === undefined) return unknown(problem.reason, about(problem));
  return ask(ctx, {
    mention: false,
    ...problem,
    reason: `${problem.reason} Nothing is pushed, since ${why}${awaitsConsent(ctx) ? ', and no writer has approved this very commit' : ''}.`,
    ...(awaitsConsent(ctx) && { whoseMove: 'maintainers' }),
    unfixable: handsOffAdvice(ctx, why),
  });
}

function whySigningBlocked(ctx: RuleContext, problem: Ask): Verdict | undefined {
  const isOursToPush = rightsOf(ctx).mayPush && ctx.settings.agent !== 'copilot-cloud';
  if (!ctx.snapshot.rules.signatures || !isOursToPush) return undefined;
  const viewer = viewerOf(ctx);
  if (!viewer) return unknown(problem.reason, about(problem));
  if (viewer.bot) return undefined;
  return ask(ctx, {
    ...about(problem),
    topic: 'signing',
    everyHead: true,
    reason: `${problem.reason} The branch's rules require signed commits, and GitHub does not sign for a user's token.`,
    ask: "Can you give the action an App's token, or make the change by hand?",
    answers: ['retry'],
  });
}

function whyRunBlocked(
  ctx: RuleContext,
  problem: Ask,
  tools: readonly Tool[],
): Verdict | undefined {
  const runsCode = ctx.settings['verify-command'] !== null || tools[0] !== 'suggestion';
  return runsCode
    ? obstacleTo(
        ctx,
        { ...about(problem), reason: problem.reason },
        'sandbox',
        'network',
        'setup',
        'verify',
      )
    : undefined;
}

function askIfArmed(ctx: RuleContext, problem: Ask): Verdict | undefined {
  if (!ctx.snapshot.pr.autoMerge) return undefined;
  return ask(ctx, {
    ...problem,
    reason: `${problem.reason} Auto-merge is armed, so a model's patch could merge unseen.`,
    ask: 'Should the agent fix it anyway?',
    mention: problem.mention ?? false,
  });
}
