import { z } from 'zod';
import { parseJson } from '../../text/json.js';
import type { ChildResult } from '../sandbox/run-process.js';
import type { Ending, Failure } from './agent.js';

const jsonObject = z.record(z.string(), z.unknown());

/** The JSON object that ends a text. Models put it in a fence, and scripts log before it. */
export function findAnswer(text: string): Record<string, unknown> | undefined {
  const body = text.slice(0, text.lastIndexOf('}') + 1);
  const starts = [body.indexOf('{'), body.lastIndexOf('\n{') + 1];
  return starts
    .map((start) => parseJson(body.slice(start), jsonObject))
    .find((object) => object !== null);
}

export function answerOrProse(text: string): Ending {
  const answer = findAnswer(text);
  return answer ? { outcome: 'answered', answer } : prose(text);
}

export function prose(text: string): Failure {
  return { outcome: 'prose', detail: text.trim() || 'The agent said nothing.' };
}

export function timeout(minutes: number): Failure {
  return { outcome: 'timeout', detail: `No answer within agent-timeout-minutes (${minutes}).` };
}

export function crash({ exitCode, output }: ChildResult): Failure {
  const how = exitCode === null ? 'was killed' : `exited with code ${exitCode}`;
  return { outcome: 'crashed', detail: `The agent ${how}. ${output}` };
}

export function refusal(status: number, message: string): Failure {
  return {
    outcome: isSpentBalance(message) ? 'bad-key' : outcomeOf(status),
    detail: `HTTP ${status} from the model's API: ${message}`,
  };
}

/** Waiting does not mend this, although OpenAI sends it with the status of a rate limit. */
export function isSpentBalance(message: string): boolean {
  return /credit balance is too low|insufficient_quota|exceeded your current quota|billing_(error|hard_limit)/i.test(
    message,
  );
}

function outcomeOf(status: number): Failure['outcome'] {
  if ([401, 402, 403].includes(status)) return 'bad-key';
  if (status === 429) return 'rate-limit';
  return status === 408 || status >= 500 ? 'outage' : 'crashed';
}
