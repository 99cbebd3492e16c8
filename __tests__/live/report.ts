import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { redact } from '../../src/text/secrets.js';
import type { Exchange } from './session.js';

export interface Result {
  row: string;
  verdict: 'confirmed' | 'refuted' | 'not tried';
  /** What the probe saw, or why there was nothing to see. */
  detail: string;
  /** The probe should have worked, and did not. */
  broke?: boolean;
  exchanges?: Exchange[];
}

const VERDICTS = ['confirmed', 'refuted', 'not tried'];
/** A reply about a private repository can carry a token that clones it. */
const SECRET_FIELDS = ['temp_clone_token'];

export function reportOf(results: Result[], secrets: string[]) {
  const width = Math.max(...results.map(({ row }) => row.length));
  const lines = results.map(
    ({ row, verdict, detail }) =>
      `${verdict.padEnd(9)}  ${row.padEnd(width)}  ${detail.replace(/\s+/g, ' ')}`,
  );
  const counts = VERDICTS.map(
    (verdict) => `${results.filter((it) => it.verdict === verdict).length} ${verdict}`,
  );
  return redact([...lines, '', counts.join(', ')].join('\n'), secrets);
}

/** Writes a file for each row that talked to GitHub. Headers are never recorded. */
export function saveFixtures(folder: string, results: Result[], secrets: string[]) {
  const masked = (key: string, value: unknown) => {
    if (typeof value !== 'string') return value;
    return value && SECRET_FIELDS.includes(key) ? '***' : redact(value, secrets);
  };
  mkdirSync(folder, { recursive: true });
  for (const result of results.filter(({ exchanges }) => exchanges?.length))
    writeFileSync(join(folder, `${result.row}.json`), `${JSON.stringify(result, masked, 2)}\n`);
}
