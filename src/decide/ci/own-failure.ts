import { marksOf } from '../../model/diagnosis.js';
import type { Answer, Verdict } from '../../model/gate.js';
import type { Item } from '../../model/repair.js';
import { count } from '../../text/words.js';
import { isAllowed } from '../commands/consent.js';
import type { RuleContext } from '../core/context.js';
import { rightsOf } from '../core/rights.js';
import { about, type Ask, ask, unknown } from '../core/verdicts.js';
import { agentTool, repairOrAsk } from '../repair/repair-or-ask.js';
import { droppedByRebuild } from '../strangers/dependency-prs.js';
import { howToFix } from '../strangers/forks.js';
import type { Blame } from './base-break.js';
import type { Job } from './checks.js';
import { causesOfAttempts, itemId, type JobDiagnosis } from './job-diagnosis.js';
import { isBare, remedyFor } from './remedies.js';
import { jobToReplay, mayBeStale, needsThought } from './replays.js';
import { rerunsOf } from './reruns.js';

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
  if (remedy) {
    return ask(ctx, { ...question, ...remedy, answers, cause: [remedy.ask, diagnosis.cause] });
  }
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
    hasDiagnostics: blame.own.some(({ kind }) => kind === 'diagnostic'),
    needsThought: needsThought(blame.own),
  };
  const dropped = droppedByRebuild(ctx);
  const tools = [
    ...(dropped ? (['earlier-fix'] as const) : []),
    ...(ctx.settings['fix-command'] ? (['fix-command'] as const) : []),
    ...agentTool(ctx),
  ];
  const verdict = repairOrAsk(ctx, {
    ...question,
    item,
    tools: tools.length === 0 && mayBeStale(ctx, job, diagnosis) ? ['replay'] : tools,
    raisedAt: dropped?.at,
    earlier: dropped,
    ask: `Can you fix it? ${rightsOf(ctx).mayRunCode ? '' : howToFix(ctx, diagnosis.step?.script)}`.trim(),
    answers: ['fix', ...answers],
  });
  if (verdict.verdict !== 'actionable' || !verdict.repair || !isAllowed(ctx, verdict)) {
    return verdict;
  }

  const { repair, commandedAt } = verdict;
  const replayed = jobToReplay(
    ctx,
    group.map((one) => one.job),
  );
  const wasReplayed = ctx.record.tries.some(
    (tried) =>
      tried.tool === 'replay' && tried.item === item.id && tried.head === ctx.snapshot.head.sha,
  );
  const needsProof = !commandedAt && isBare(job, diagnosis);
  const canProve =
    replayed !== undefined && ctx.settings['verify-command'] !== null && !wasReplayed;
  const left = repair.tools.filter((tool) => tool !== 'agent' || !needsProof || canProve);
  if (left.length === 0) {
    const bare = `${reason} Its service gives nothing more to go on.`;
    return ask(ctx, {
      ...question,
      reason: bare,
      ask: 'Can you look at it there?',
      answers: ['fix', ...answers],
      mention: false,
    });
  }
  const reruns =
    job.run && !commandedAt && !wasReplayed && ctx.settings['max-reruns'] > 0
      ? rerunsOf(ctx, job.run, job)
      : null;
  if (reruns === undefined) return unknown(reason, about(verdict));
  const replay =
    replayed === undefined
      ? undefined
      : {
          job: replayed,
          failures: blame.own.flatMap(marksOf),
          mayRerun: reruns === 0,
          isBare: needsProof,
        };
  return { ...verdict, repair: { ...repair, tools: left, item: { ...repair.item, replay } } };
}
