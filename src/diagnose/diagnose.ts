import { createHash } from 'node:crypto';
import type { Diagnosis } from '../model/diagnosis.js';

const TAIL_CHARS = 2000;

export async function diagnose(log: AsyncIterable<string> | Iterable<string>): Promise<Diagnosis> {
  let tail = '';
  for await (const chunk of log) tail = (tail + chunk).slice(-TAIL_CHARS);
  return diagnoseText(tail);
}

export function diagnoseText(text: string): Diagnosis {
  const excerpt = text.slice(-TAIL_CHARS).replace(/^\d{4}-\S+Z /gm, '');
  const failures = excerpt
    .split('\n')
    .filter((line) => /error|fail|●|could not/i.test(line) && !line.includes('exit code'))
    .map((line) => line.trim())
    .map((summary) => ({
      summary,
      fingerprint: createHash('sha256').update(summary).digest('hex'),
    }));
  const cause = failures[0]?.summary ?? '';
  const kind = /ECONNRESET|Could not resolve host/.test(cause) ? 'transient' : 'code';
  return { kind, cause, excerpt, failures, sumsUp: false };
}
