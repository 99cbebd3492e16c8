import { appendFile } from 'node:fs/promises';
import * as core from '@actions/core';
import { redactPost } from '../effects/without-secrets.js';
import type { Invocation } from '../model/settings.js';
import { inline } from '../report/markdown.js';
import type { Host } from '../run/host.js';
import { redactAll } from '../text/secrets.js';
import { clip, oneLine } from '../text/words.js';
import type { Runner } from './environment.js';

/** A step summary may be a mebibyte, and a character may take three bytes of it. */
export const MAX_SUMMARY = 340_000;

export interface ActionStep {
  readonly host: Host;
  readonly runner: Runner;
  readonly invocation: Invocation;
}

export interface StepResult {
  readonly status: string;
  readonly reason: string;
  readonly outputs?: Readonly<Record<string, unknown>>;
  readonly summary?: string;
}

export async function finish(
  { host: { log, secrets }, runner }: ActionStep,
  { status, reason, outputs, summary }: StepResult,
): Promise<void> {
  log.info(`${status}: ${reason}`);
  const all = { status, reason: oneLine(reason, 400), result: {}, ...outputs };
  for (const [name, value] of Object.entries(all)) {
    // Later steps act on the other outputs, which contain no user's text.
    const shown = ['reason', 'result'].includes(name) ? redactAll(value, secrets) : value;
    core.setOutput(name, typeof shown === 'string' ? shown : JSON.stringify(shown));
  }
  const markdown = summary ?? `**${status}:** ${inline(reason)}`;
  await appendFile(runner.summary, `${clip(redactPost(markdown, secrets), MAX_SUMMARY)}\n`);
}
