import { z } from 'zod';
import { parseJson } from '../json.js';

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
const holder = z.object({ usage }).transform((it) => it.usage);
const event = z.union([
  holder,
  z.object({ message: holder }).transform((it) => it.message),
  z.object({ response: holder }).transform((it) => it.response),
]);

/** Counts the tokens of one reply from a model, streamed or whole, without cache reads. */
export class TokenMeter {
  private input = 0;
  private output = 0;

  get tokens(): number {
    return this.input + this.output;
  }

  /** Passes the reply through unchanged. */
  readonly watch = (reply: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> => this.tap(reply);

  private async *tap(reply: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    const chunks: Uint8Array[] = [];
    try {
      for await (const chunk of reply) {
        chunks.push(chunk);
        yield chunk;
      }
    } finally {
      this.count(Buffer.concat(chunks).toString());
    }
  }

  private count(reply: string): void {
    const events = reply.match(/(?<=^data:).*/gm) ?? [reply];
    for (const text of events.filter((it) => it.includes('"usage"'))) {
      // Each event gives the running total.
      const seen = parseJson(text, event);
      this.input = Math.max(this.input, seen?.input ?? 0);
      this.output = Math.max(this.output, seen?.output ?? 0);
    }
  }
}
