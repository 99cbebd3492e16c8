import { type Effect, hasTrait } from '../../model/effect.js';
import type { Verdict } from '../../model/gate.js';
import type { Written } from '../../model/record.js';
import { MINUTE } from '../../model/time.js';
import { oneLine } from '../../text/words.js';
import type { RuleContext } from './context.js';
import { about, ask, waiting, waitThenAsk } from './verdicts.js';

/** How long GitHub may take to show a write that it accepted. */
export const WITNESS_DELAY = 15 * MINUTE;

export function recordOf({ record }: RuleContext, { key }: Effect): Written | undefined {
  return record.writes.findLast((entry) => entry.key === key && entry.outcome !== 'unknown');
}

/**
 * A rule proposes a write for as long as GitHub shows no sign of it. When the record says that it
 * was already made, making it again would be a blind retry: wait for it, and then ask.
 */
export function awaitWitness(ctx: RuleContext, verdict: Verdict): Verdict {
  const next = verdict.verdict === 'actionable' ? verdict.effects[0] : undefined;
  const record = next && recordOf(ctx, next);
  if (!next || !record) return verdict;

  const details = about(verdict);
  if (record.outcome === 'shadowed') {
    return waiting('maintainers', `${verdict.reason} Live mode would ${next.summary}.`, details);
  }
  const until = record.at + (record.outcome === 'done' ? WITNESS_DELAY : 0);
  const isUndone = hasTrait(next.write, 'movesHead') && wasForcePushedSince(ctx, record.at);
  if (ctx.retriedAt > (isUndone ? record.at : until)) return verdict;

  const question = {
    ...details,
    topic: `write:${next.write.kind}:${verdict.subject ?? ''}` as const,
    ask: 'Can you do it by hand, or remove the cause and have it tried again?',
    answers: ['retry'] as const,
  };
  if (record.outcome === 'refused') {
    const reason = `${verdict.reason} Could not ${next.summary}: ${oneLine(record.detail, 300)}`;
    return ask(ctx, { ...question, reason });
  }
  if (isUndone) {
    return ask(ctx, {
      ...question,
      reason: `${verdict.reason} The update was taken off the branch again.`,
    });
  }
  return waitThenAsk(
    ctx,
    {
      whoseMove: 'GitHub',
      until,
      reason: `${verdict.reason} Waiting for GitHub to ${next.summary}.`,
    },
    {
      ...question,
      reason: `${verdict.reason} GitHub agreed to ${next.summary}, and nothing came of it.`,
    },
  );
}

export function wasForcePushedSince({ snapshot }: RuleContext, time: number): boolean {
  return snapshot.events.some(({ kind, at }) => kind === 'force-pushed' && at > time);
}
