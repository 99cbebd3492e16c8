import type { Obstacle } from '../../model/attempt.js';
import type { Details, Topic, Verdict } from '../../model/gate.js';
import type { PrRecord } from '../../model/record.js';
import { hasLocalAgent } from '../../model/settings.js';
import { MINUTE, startOfNextDay } from '../../model/time.js';
import { count } from '../../text/words.js';
import { leftAlone } from '../commands/consent.js';
import { blockerOf, hasPushed } from '../core/boundary.js';
import type { Rule, RuleContext } from '../core/context.js';
import { rightsOf } from '../core/rights.js';
import {
  allPass,
  ask,
  isOurMove,
  passed,
  unknown,
  waiting,
  waitingLike,
} from '../core/verdicts.js';
import { budgetOf } from './spending.js';
import { toolingOf } from './tooling.js';

const OUTAGE_PAUSE = 10 * MINUTE;
const MAX_OUTAGES = 8;

const ASKS: Record<Obstacle['what'], string> = {
  sandbox: 'Can you give the runner bubblewrap, or set sandbox to false?',
  setup: 'Can you make setup-command pass on this head?',
  verify: 'Can you correct verify-command, or install what it needs?',
  fix: 'Can you correct fix-command, or install what it needs?',
  network: 'Can you allow that host, if the work needs it?',
  'agent-key': 'Can you give the action a working agent-key?',
  'agent-outage': 'Is the agent available again?',
  journal: 'Can you give the action a journal that it can save?',
  job: 'Can you set the repair job up, or mend what stopped it?',
  push: 'Can you let the token push to this branch, or make the change by hand?',
};

function obstacles(ctx: RuleContext, ...kinds: Obstacle['what'][]): PrRecord['obstacles'] {
  const tooling = toolingOf(ctx.settings);
  return ctx.record.obstacles.filter(
    (met) =>
      kinds.includes(met.what) &&
      met.head === ctx.snapshot.head.sha &&
      met.tooling === tooling &&
      met.at >= ctx.retriedAt,
  );
}

/** The question that an obstacle of these kinds has raised on this head, if one has. */
export function obstacleTo(
  ctx: RuleContext,
  details: Details & { readonly reason?: string },
  ...kinds: Obstacle['what'][]
): Verdict | undefined {
  const met = obstacles(ctx, ...kinds).at(-1);
  return (
    met &&
    ask(ctx, {
      ...details,
      topic: `obstacle:${met.what}`,
      everyHead: ['sandbox', 'agent-key', 'job'].includes(met.what),
      // The problem that could not be worked on stays in view.
      reason: [details.reason, met.reason].filter(Boolean).join(' '),
      evidence: [met.output, details.evidence].filter(Boolean).join('\n\n'),
      whoseMove: ['setup', 'verify', 'fix', 'network', 'job'].includes(met.what)
        ? 'maintainers'
        : undefined,
      ask: ASKS[met.what],
      answers: ['retry'],
    })
  );
}

/** Why no repair job is started, where the work would take one. */
export function whyNoRepairJob(
  ctx: RuleContext,
  details: Details & { readonly reason?: string },
): Verdict | undefined {
  if (!rightsOf(ctx).worksApart) return undefined;
  const inShadow = `${details.reason ?? ''} Live mode would start the repair job.`.trim();
  return ctx.settings.mode === 'shadow'
    ? waiting('maintainers', inShadow, details)
    : obstacleTo(ctx, details, 'job');
}

/** The agent works on without a `fix-command` that cannot start, so the maintainers learn of that here. */
export const brokenFixer: Rule = {
  name: 'Tools',
  evaluate({ record, settings, retriedAt }) {
    const met = record.obstacles.findLast(
      ({ what, tooling, at }) =>
        what === 'fix' && tooling === toolingOf(settings) && at >= retriedAt,
    );
    return met ? [passed(`${met.reason} Can a maintainer install it?`)] : [];
  },
};

/** Why no model may be called now, if none may. */
export function whyModelBlocked(ctx: RuleContext, details: Details): Verdict | undefined {
  const blocker = blockerOf(ctx, 'model');
  if (blocker) return waitingLike(blocker, blocker.reason, details);

  const outages = obstacles(ctx, 'agent-outage');
  const blocked =
    obstacleTo(ctx, details, 'sandbox', 'network', 'agent-key', 'journal') ??
    whyNoRepairJob(ctx, details);
  if (blocked) return blocked;
  if (outages.length >= MAX_OUTAGES) return obstacleTo(ctx, details, 'agent-outage');
  const outage = outages.at(-1);
  const until = outage ? outage.at + OUTAGE_PAUSE * outages.length : 0;
  if (outage && ctx.snapshot.now < until) {
    return waiting('the agent', outage.reason, { ...details, until });
  }

  const budget = budgetOf(ctx);
  if (!budget) return unknown("The day's token budget is not known yet.", details);
  if (budget.left > 0) return undefined;
  const limit = count(ctx.settings[budget.setting], 'token');
  return waiting('the token budget', `Today's budget is spent (${budget.setting}: ${limit}).`, {
    ...details,
    unfixable: `Today's token budget is spent, so it is left until the next UTC day. Raising ${budget.setting} would allow it now.`,
    until: startOfNextDay(ctx.snapshot.now),
  });
}

/** Why the agent cannot be asked for its judgment now, if it cannot. */
export function whyJudgmentBlocked(
  ctx: RuleContext,
  { topic, what, ...details }: Details & { topic: Topic; what: string },
): Verdict | undefined {
  const { mayRunCode } = rightsOf(ctx);
  if (!mayRunCode || !hasLocalAgent(ctx.settings)) {
    const why = !mayRunCode
      ? "no model may see this fork's code"
      : 'no agent is set that could give it';
    return ask(ctx, {
      ...details,
      reason: `${what} takes judgment, and ${why}.`,
      ask: 'Can you judge it yourself?',
      answers: ['accept'],
      topic,
    });
  }
  if (ctx.consent.work !== 'all') return { ...details, ...leftAlone(`${what} takes judgment.`) };
  // A judgment of a head that is about to change would be paid for twice.
  const changing =
    hasPushed(ctx) ||
    ctx.earlier.some((gate) => isOurMove(gate) && !('effects' in gate && gate.effects.length > 0));
  if (changing || !allPass(ctx.earlier, 'Conflicts', 'CI', 'Required checks')) {
    return waiting('CI', `${what} is judged once CI is green.`, details);
  }
  return whyModelBlocked(ctx, details);
}
