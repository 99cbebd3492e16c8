import { nameOf } from '../../model/actor.js';
import type { Decision } from '../../model/decision.js';
import { hasTrait } from '../../model/effect.js';
import type { Gate } from '../../model/gate.js';
import { AT_ONCE } from '../../model/look.js';
import type { PullRequest } from '../../model/snapshot.js';
import { type Concern, CONCERNS, type StatusSummary } from '../../model/status.js';
import { notSelected } from '../../report/notices.js';
import { oneLine } from '../../text/words.js';
import { ciOf } from '../ci/checks.js';
import { writesOfThisRun } from '../core/boundary.js';
import { pauseOf } from '../core/commands.js';
import type { RuleContext } from '../core/context.js';
import { isOurMove } from '../core/verdicts.js';
import { authorsRole } from './audience.js';

/** Whether this run has started work whose result must be seen before anyone is asked a question. */
export function hasStartedWork(ctx: RuleContext): boolean {
  return writesOfThisRun(ctx).some((write) => hasTrait(write, 'startsWork'));
}

/** The status, as docs/settings.md defines it, and the gate that explains it. */
export function summaryOf(
  ctx: RuleContext,
  gates: readonly Gate[],
): { standing: StatusSummary; ourMove: boolean } {
  const lead = namingStack(ctx, summarise(ctx, gates));
  return { standing: { ...lead, turn: lead.turn ?? 'babysit-pr' }, ourMove: lead.turn === null };
}

/** `turn` is null when the move is babysit-pr's own. */
type Lead = Omit<StatusSummary, 'turn'> & { turn: string | null };

/** Merging a stacked PR would only add it to the one below. */
function namingStack({ snapshot: { base, pr } }: RuleContext, lead: Lead): Lead {
  if (base.pr === undefined || pr.state !== 'open') return lead;
  const stacked = `stacked on #${base.pr}`;
  return {
    ...lead,
    reason: lead.reason.includes(stacked) ? lead.reason : `${lead.reason} It is ${stacked}.`,
    next: lead.status === 'ready' ? `Wait for #${base.pr}, which must merge first.` : lead.next,
  };
}

function summarise(ctx: RuleContext, gates: readonly Gate[]): Lead {
  const { pr } = ctx.snapshot;
  const rest = { concern: null, since: ctx.headSince };
  const pause = pauseOf(ctx.commands);
  if (pause && pr.state === 'open') {
    const red = ciOf(ctx).jobs.some(({ state, ignored }) => state === 'failed' && !ignored);
    const reason = `Paused by ${nameOf(pause.comment.author)}.`;
    return {
      ...rest,
      concern: pr.mergeState === 'conflicting' ? 'conflict' : red ? 'red-ci' : null,
      status: 'skipped',
      reason,
      turn: 'maintainers',
      next: 'Comment /babysit resume.',
    };
  }
  if (pr.state !== 'open') {
    return {
      ...rest,
      status: pr.state,
      reason: `The PR is ${pr.state}.`,
      turn: 'nobody',
      next: 'Nothing.',
    };
  }

  if (ctx.consent.work === 'none') {
    return {
      ...rest,
      status: 'skipped',
      reason: notSelected(pr.number, ctx.settings),
      turn: 'maintainers',
      next: 'Select it, to have it tended.',
    };
  }

  const open = gates.filter(({ verdict }) => verdict !== 'passed');
  const urgent = open.toSorted((a, b) => urgency(a) - urgency(b));
  const busy = hasStartedWork(ctx) || open.some(isOurMove);
  const lead =
    urgent.find(isOurMove) ?? urgent.find(({ verdict }) => verdict === 'needs-human') ?? open[0];
  if (!lead) {
    return busy
      ? {
          ...rest,
          status: 'pending',
          reason: 'The PR has just changed.',
          turn: null,
          next: 'Look again.',
        }
      : {
          ...rest,
          status: 'ready',
          reason: 'Every gate passes.',
          turn: 'maintainers',
          next: 'Merge it.',
        };
  }
  return {
    status: lead.verdict === 'needs-human' && !busy ? 'needs-human' : 'pending',
    reason: oneLine(lead.reason, 400),
    turn: 'whoseMove' in lead ? lead.whoseMove : null,
    next: nextAction(lead),
    concern: urgent[0] ? concernOf(urgent[0]) : null,
    since: lead.since ?? ctx.headSince,
  };
}

function concernOf({ concern, verdict, ...gate }: Gate): Concern | null {
  const gaveUp = 'question' in gate && gate.question.mention;
  if (concern === 'feedback' && gaveUp) return 'question';
  return concern ?? (verdict === 'needs-human' ? 'question' : null);
}

function urgency(gate: Gate): number {
  const concern = concernOf(gate);
  return concern ? CONCERNS.indexOf(concern) : CONCERNS.length;
}

function nextAction(gate: Gate): string {
  if (gate.verdict === 'needs-human') return gate.question.ask;
  if (gate.name === 'Draft') return 'Mark it ready when it is.';
  return isOurMove(gate) ? 'The next advance sees to it.' : 'Wait.';
}

/** The same decision, with the rest of its work left to the next run. */
export function leftToNextRun(decision: Decision, reason: string): Decision {
  const { standing } = decision.look;
  if (!['ready', 'pending', 'needs-human'].includes(standing.status)) return decision;
  const pending = {
    ...standing,
    status: 'pending',
    reason,
    turn: 'babysit-pr',
    next: 'Look again.',
  } as const;
  const look = { ...decision.look, standing: pending, lookAgainAt: AT_ONCE };
  return { ...decision, look, record: { ...decision.record, look } };
}

const NEXT_BY_HAND = {
  conflict: 'Merge the base and resolve the conflicts.',
  'red-ci': 'Fix the failure.',
  question: 'Look at the PR.',
  feedback: 'Answer the review.',
};

/** No advance will come for an untended PR, so what would be our move falls to the author. */
export function asUntended(
  { look: { standing }, ourMove }: Decision,
  pr: PullRequest,
): StatusSummary {
  if (!ourMove) return standing;
  const { concern } = standing;
  const turn = authorsRole(pr);
  if (concern === null) {
    return { ...standing, turn, next: 'Have it tended, or run babysit-pr status on it.' };
  }
  return { ...standing, status: 'needs-human', turn, next: NEXT_BY_HAND[concern] };
}
