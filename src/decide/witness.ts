import type { Effect } from '../model/effect.js';
import type { EntryOf } from '../model/entry.js';
import type { Verdict } from '../model/gate.js';
import { MINUTE } from '../model/time.js';
import { oneLine } from '../report/words.js';
import { entriesOf } from './memory.js';
import type { Inputs, Situation } from './situation.js';
import { about, ask, waiting, waitThenAsk } from './verdicts.js';

/** How long GitHub may take to show a write that it accepted. */
export const WITNESS_DELAY = 15 * MINUTE;

export function recordOf({ memory }: Inputs, { key }: Effect): EntryOf<'effect'> | undefined {
  return entriesOf(memory, 'effect').findLast(
    (entry) => entry.key === key && entry.outcome !== 'unknown',
  );
}

/**
 * A rule proposes a write for as long as GitHub shows no sign of it. When the journal says that it
 * was already made, making it again would be a blind retry: wait for it, and then ask.
 */
export function awaitWitness(s: Situation, verdict: Verdict): Verdict {
  const next = verdict.verdict === 'actionable' ? verdict.effects[0] : undefined;
  const record = next && recordOf(s, next);
  if (!next || !record) return verdict;

  const grounds = about(verdict);
  if (record.outcome === 'shadowed') {
    return waiting('maintainers', `${verdict.reason} Live mode would ${next.summary}.`, grounds);
  }
  const until = record.at + (record.outcome === 'done' ? WITNESS_DELAY : 0);
  if (s.retriedAt > until) return verdict;

  const question = {
    ...grounds,
    topic: `write:${next.write.kind}:${verdict.subject ?? ''}`,
    ask: 'Can you do it by hand, or remove the cause and have it tried again?',
    answers: ['retry'] as const,
  };
  if (record.outcome === 'refused') {
    const reason = `${verdict.reason} Could not ${next.summary}: ${oneLine(record.detail, 300)}`;
    return ask(s, { ...question, reason });
  }
  return waitThenAsk(
    s,
    { turn: 'GitHub', until, reason: `${verdict.reason} Waiting for GitHub to ${next.summary}.` },
    {
      ...question,
      reason: `${verdict.reason} GitHub agreed to ${next.summary}, and nothing came of it.`,
    },
  );
}
