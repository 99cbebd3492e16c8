import { z } from 'zod';
import type { ModelCall } from '../../model/entry.js';
import type { Log } from '../../model/log.js';
import type { Settings } from '../../model/settings.js';
import { type Brief, promptFor } from '../../report/brief.js';
import { redactAll, redactPrinted, type Secret } from '../../text/secrets.js';
import { count, oneLine } from '../../text/words.js';
import { type Deadline, OutOfTokens, TIME_IS_UP } from '../limits.js';
import { Obstructed } from '../obstructed.js';
import type { Agent } from './agent.js';
import { isSpentBalance } from './endings.js';

export interface CallOptions {
  readonly settings: Settings;
  readonly secrets: readonly Secret[];
  readonly log: Log;
}

/** A failure is `mendable` if the agent may do better on another call. */
export type Reply<T> = { answer: T } | { failure: string; detail: string; mendable: boolean };

function isReadOnly({ task }: Brief): boolean {
  return task === 'judge' || task === 'review' || task === 'read';
}

/** Calls the agent once, and notes its cost even if it fails. */
export async function callAgent<T>(
  agent: Agent,
  options: CallOptions & { maxTokens: number; deadline: Deadline; calls: ModelCall[] },
  brief: Brief,
  schema: z.ZodType<T>,
): Promise<Reply<T>> {
  const { settings, secrets, calls, log, maxTokens, deadline } = options;
  log.info(
    `Asking the agent (${settings.agent}): ${brief.task}, ${count(brief.items.length, 'item')}.`,
  );
  const safeBrief = redactAll(brief, secrets);
  const result = await agent.call({
    brief: safeBrief,
    prompt: promptFor(safeBrief),
    schema: strictJsonSchema(schema),
    readOnly: isReadOnly(brief),
    isBlind: brief.task === 'read',
    maxTokens,
  });
  // A note may quote what a command printed.
  const answer =
    result.outcome === 'answered' ? redactAll(result.answer ?? null, secrets, redactPrinted) : null;
  const { ruledOut = '' } = z.object({ ruledOut: z.string() }).safeParse(answer).data ?? {};
  calls.push({ task: brief.task, ...result.usage, ruledOut: oneLine(ruledOut, 2000) });

  const mendable = (failure: string, detail = '') => ({ failure, detail, mendable: true });
  if (result.outcome === 'answered') {
    const parsed = schema.safeParse(answer);
    if (parsed.success) return { answer: parsed.data };
    return mendable('its verdict did not fit the schema', z.prettifyError(parsed.error));
  }
  const detail = redactPrinted(result.detail, secrets);
  log.warn(`The agent gave no verdict (${result.outcome}): ${detail}`);
  switch (result.outcome) {
    case 'bad-key':
      throw new Obstructed(
        'agent-key',
        isSpentBalance(detail)
          ? "The balance of the agent's key is spent."
          : "The agent's key was refused.",
        detail,
      );
    case 'rate-limit':
      throw new Obstructed('agent-outage', "The agent's model is rate limited.", detail);
    case 'outage':
      throw new Obstructed('agent-outage', "The agent's model is not available.", detail);
    case 'prose':
      return mendable('it answered in prose, with no verdict');
    case 'out-of-tokens':
      // A judgment is kept for good, so one that was cut short is left for the next day.
      if (isReadOnly(brief)) throw new OutOfTokens();
      return mendable("the day's token budget ran out before it had finished");
    case 'timeout':
      if (deadline.hasPassed) return { failure: TIME_IS_UP, detail: '', mendable: false };
      return {
        failure: `it ran out of time (${count(settings['agent-timeout-minutes'], 'minute')})`,
        detail,
        mendable: false,
      };
    case 'crashed':
      return mendable('its program failed', detail);
  }
}

/** The models' strict output modes need every property to be required, and reject defaults. */
function strictJsonSchema(schema: z.ZodType): Record<string, unknown> {
  const json = z.toJSONSchema(schema, {
    override: ({ jsonSchema }) => {
      delete jsonSchema.default;
    },
  });
  delete json.$schema;
  return json;
}
