import type { Answer, Details, Verdict } from '../../model/gate.js';
import type { Item, Repair } from '../../model/repair.js';
import { count } from '../../text/words.js';
import { isAllowed } from '../commands/consent.js';
import type { RuleContext } from '../core/context.js';
import { about, type Ask, ask, unknown } from '../core/verdicts.js';
import { agentTool, repairOrAsk } from '../repair/repair-or-ask.js';
import type { Blame } from './base-break.js';
import type { Job } from './checks.js';
import { causesOfAttempts, itemId, type JobDiagnosis } from './job-diagnosis.js';
import { isBare, remedyFor } from './remedies.js';
import { needsThought, reproductionOf } from './reproduction.js';
import { jobsToRerun, rerun, rerunsOf } from './reruns.js';

/** A failed job that is not to be rerun, with what its log and the base say. */
export interface FailedJob {
  readonly job: Job;
  readonly diagnosis: JobDiagnosis;
  readonly blame: Blame;
}

/** Jobs that fail for one cause. The first shows the most of it, and names their question. */
export type SameCause = readonly [FailedJob, ...FailedJob[]];

/** A failure that does not come from the base is repaired if an edit can mend it, and else asked about. */
export function evaluateOwn(
  ctx: RuleContext,
  group: SameCause,
  question: Omit<Ask, 'ask' | 'answers'>,
): Verdict {
  const [{ job, diagnosis, blame }] = group;
  const { reason } = question;
  const answers: Answer[] = job.run ? ['retry', 'accept'] : ['accept'];
  const remedy = remedyFor(job, diagnosis);
  if (remedy) return ask(ctx, { ...question, ...remedy, answers });
  if (diagnosis.kind !== 'code' || (diagnosis.expired && blame.own.length === 0)) {
    const reruns = (job.run?.attempt ?? 1) - 1;
    return ask(ctx, {
      ...question,
      reason: reruns > 0 ? `${reason} Its run was rerun ${count(reruns, 'time')}.` : reason,
      ask: 'Should it be run again?',
      answers,
      mention: reruns > 0,
    });
  }

  const isPartly = blame.broken.length + blame.repaired.length > 0;
  const item: Item = {
    id: itemId(job),
    kind: 'failure',
    causes: blame.own.length === 0 ? [itemId(job)] : causesOfAttempts(blame.own),
    title: isPartly ? `${reason} The log's other failures come from the base: leave them.` : reason,
    path: null,
    line: null,
    detail: diagnosis.excerpt,
    check: job.label,
    tests: blame.own.filter(({ kind }) => kind === 'test').map(({ summary }) => summary),
    needsThought: needsThought(blame.own),
  };
  const verdict = repairOrAsk(ctx, {
    ...question,
    item,
    tools: [...(ctx.settings['fix-command'] ? (['fix-command'] as const) : []), ...agentTool(ctx)],
    ask: 'Can you fix it?',
    answers: ['fix', ...answers],
  });
  if (verdict.verdict !== 'actionable' || !verdict.repair || !isAllowed(ctx, verdict)) {
    return verdict;
  }

  // Needs are met before repairs are made, so the failure is reproduced first.
  const proof = reproductionOf(ctx, easiestToRepeat(group));
  if (proof === undefined) return verdict;
  const { repair } = verdict;
  const withRepair = (more: Partial<Repair>): Verdict => ({
    ...verdict,
    repair: { ...repair, item: { ...repair.item, proof: proof ?? undefined }, ...more },
  });
  if (!verdict.commandedAt) {
    if (proof?.outcome !== 'reproduced' && isBare(job, diagnosis)) {
      const tools = repair.tools.filter((tool) => tool !== 'agent');
      if (tools.length > 0) return withRepair({ tools });
      const bare = `${reason} Its service gives nothing more to go on.`;
      return ask(ctx, {
        ...question,
        reason: bare,
        ask: 'Can you look at it there?',
        answers: ['fix', ...answers],
        mention: false,
      });
    }
    const rerunning =
      proof?.outcome === 'passes' &&
      rerunOnce(ctx, group, `${reason} The same step passes here.`, about(verdict));
    if (rerunning) return rerunning;
  }
  return withRepair({});
}

/** Runners here are most often Linux. */
function easiestToRepeat(group: SameCause): FailedJob {
  const isElsewhere = ({ job, diagnosis }: FailedJob) =>
    /windows|mac/i.test(`${job.name} ${diagnosis.step?.system ?? ''}`);
  return group.find((one) => !isElsewhere(one)) ?? group[0];
}

function rerunOnce(
  ctx: RuleContext,
  [{ job }, ...others]: SameCause,
  reason: string,
  details: Details,
): Verdict | undefined {
  if (!job.run || ctx.settings['max-reruns'] === 0) return undefined;
  const reruns = rerunsOf(ctx, job.run, job);
  if (reruns === undefined) return unknown(reason, details);
  const jobs = others.length > 0 ? 'failed' : jobsToRerun(ctx, job);
  return reruns === 0 ? rerun(ctx, { run: job.run, jobs, reason }, details) : undefined;
}
