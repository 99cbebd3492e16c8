import type { Verdict } from '../model/gate.js';
import type { Tool } from '../model/repair.js';
import { whyHandsOff } from './boundary.js';
import { modelHindrance, obstacleTo } from './hindrance.js';
import type { Order } from './orders.js';
import type { Situation } from './situation.js';
import { about, ask, unknown, type Ask } from './verdicts.js';

/** Why no fix could be pushed, so that none is worked on. */
export function pushHindrance(s: Situation, problem: Ask): Verdict | undefined {
  const handsOff = whyHandsOff(s);
  if (handsOff === undefined) return unknown(problem.reason, about(problem));
  if (handsOff === null) {
    return obstacleTo(s, about(problem), 'push') ?? signingHindrance(s, problem);
  }
  return ask(s, {
    mention: false,
    ...problem,
    reason: `${problem.reason} Nothing is pushed, since ${handsOff}.`,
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

export function runHindrance(
  s: Situation,
  problem: Ask,
  tools: readonly Tool[],
): Verdict | undefined {
  const runsCode = s.settings['verify-command'] !== null || tools[0] !== 'suggestion';
  return runsCode ? obstacleTo(s, about(problem), 'sandbox', 'setup') : undefined;
}

export function agentHindrance(
  s: Situation,
  problem: Ask,
  order: Order | undefined,
): Verdict | undefined {
  if (!s.snapshot.pr.autoMerge || order) return modelHindrance(s, about(problem));
  return ask(s, {
    ...problem,
    reason: `${problem.reason} Auto-merge is armed, so a model's patch could merge unseen.`,
    ask: 'Should the agent fix it anyway?',
    mention: false,
  });
}
