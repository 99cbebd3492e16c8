import type { Verdict } from '../model/gate.js';
import type { Tool } from '../model/repair.js';
import { whyHandsOff, whyPlainlyHandsOff } from './boundary.js';
import { modelHindrance, obstacleTo } from './hindrance.js';
import type { Order } from './orders.js';
import type { Situation } from './situation.js';
import { about, ask, unknown, type Ask } from './verdicts.js';

/**
 * The tools that may work on a problem now, or else the verdict that says why none may. What takes
 * a request to learn is asked last, so that a look at a PR that is held up costs no more.
 */
export function usableTools(
  s: Situation,
  problem: Ask,
  { tools, order }: { tools: readonly Tool[]; order: Order | undefined },
): Tool[] | Verdict {
  const blocked =
    handsOffHindrance(s, problem, whyPlainlyHandsOff(s)) ??
    obstacleTo(s, about(problem), 'push') ??
    runHindrance(s, problem, tools) ??
    signingHindrance(s, problem);
  if (blocked) return blocked;
  const modelHeld = tools.includes('agent') ? agentHindrance(s, problem, order) : undefined;
  const usable = tools.filter((tool) => tool !== 'agent' || !modelHeld);
  if (modelHeld && usable.length === 0) return modelHeld;
  return handsOffHindrance(s, problem, whyHandsOff(s)) ?? usable;
}

function handsOffHindrance(
  s: Situation,
  problem: Ask,
  why: string | null | undefined,
): Verdict | undefined {
  if (why === null) return undefined;
  if (why === undefined) return unknown(problem.reason, about(problem));
  return ask(s, {
    mention: false,
    ...problem,
    reason: `${problem.reason} Nothing is pushed, since ${why}.`,
    answers: problem.answers.filter((verb) => verb !== 'fix'),
  });
}

function signingHindrance(s: Situation, problem: Ask): Verdict | undefined {
  if (!s.snapshot.rules.signatures || s.settings.agent === 'copilot-cloud') return undefined;
  const viewer = s.know('viewer', null);
  if (!viewer) return unknown(problem.reason, about(problem));
  if (viewer.bot) return undefined;
  return ask(s, {
    ...about(problem),
    topic: 'signing',
    everyHead: true,
    reason: `${problem.reason} The branch's rules require signed commits, and GitHub does not sign for a user's token.`,
    ask: "Can you give the action an App's token, or make the change by hand?",
    answers: ['retry'],
  });
}

function runHindrance(s: Situation, problem: Ask, tools: readonly Tool[]): Verdict | undefined {
  const runsCode = s.settings['verify-command'] !== null || tools[0] !== 'suggestion';
  return runsCode ? obstacleTo(s, about(problem), 'sandbox', 'setup') : undefined;
}

function agentHindrance(s: Situation, problem: Ask, order: Order | undefined): Verdict | undefined {
  if (!s.snapshot.pr.autoMerge || order) return modelHindrance(s, about(problem));
  return ask(s, {
    ...problem,
    reason: `${problem.reason} Auto-merge is armed, so a model's patch could merge unseen.`,
    ask: 'Should the agent fix it anyway?',
    mention: false,
  });
}
