import { z } from 'zod';
import { parseJson } from '../../../text/json.js';
import type { Failure } from '../agent.js';
import { isSpentBalance } from '../endings.js';

const count = z.number().nonnegative().catch(0);
const cached = z.object({ cached_tokens: count }).catch({ cached_tokens: 0 });

/** Anthropic counts cache reads apart from the input. OpenAI's two APIs count them in. */
const usage = z
  .object({
    input_tokens: count,
    cache_creation_input_tokens: count,
    prompt_tokens: count,
    input_tokens_details: cached,
    prompt_tokens_details: cached,
    output_tokens: count,
    completion_tokens: count,
  })
  .transform((it) => ({
    input:
      it.input_tokens +
      it.cache_creation_input_tokens +
      it.prompt_tokens -
      it.input_tokens_details.cached_tokens -
      it.prompt_tokens_details.cached_tokens,
    output: it.output_tokens + it.completion_tokens,
  }));
const usageHolder = z.object({ usage }).transform((it) => it.usage);
const usageEvent = z.union([
  usageHolder,
  z.object({ message: usageHolder }).transform((it) => it.message),
  z.object({ response: usageHolder }).transform((it) => it.response),
]);

const errorHolder = z.object({ error: z.looseObject({}) });
const errorEvent = z.union([
  errorHolder,
  z.object({ response: errorHolder }),
  z.object({ type: z.literal('error') }),
]);

/** The tokens of one reply from a model, streamed or whole, without cache reads. */
export function tokensIn(reply: string): number {
  // Each event gives the running total.
  const totals = eventsOf(reply)
    .filter((event) => event.includes('"usage"'))
    .flatMap((event) => parseJson(event, usageEvent) ?? []);
  const highest = (part: 'input' | 'output') =>
    totals.reduce((most, total) => Math.max(most, total[part]), 0);
  return highest('input') + highest('output');
}

/** A stream that began with status 200 may still end in an error. */
export function failureIn(reply: string): Failure | null {
  const event = eventsOf(reply).findLast(
    (it) => it.includes('"error"') && parseJson(it, errorEvent),
  );
  if (!event) return null;
  const detail = `The model's API broke off: ${event}`;
  if (isSpentBalance(event)) return { outcome: 'bad-key', detail };
  if (/"rate_limit_\w+"/.test(event)) return { outcome: 'rate-limit', detail };
  const passing = /"(overloaded_error|api_error|server_error|server_is_overloaded)"/.test(event);
  return { outcome: passing ? 'outage' : 'crashed', detail };
}

function eventsOf(reply: string): string[] {
  return reply.match(/(?<=^data:)[^\n]*/gm) ?? [reply];
}
