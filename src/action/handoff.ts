import { bullets, inline, paragraphs } from '../report/markdown.js';
import { handoff } from '../run/handoff.js';
import { count } from '../text/words.js';
import type { ActionStep, StepResult } from './result.js';

export async function runHandoff({ host }: ActionStep): Promise<StepResult> {
  const issues = await handoff(host);
  const assigned = issues.filter(({ outcome }) => outcome === 'assigned');
  const reason = `Handed off ${count(assigned.length, 'issue')}.`;
  for (const { issue, reason: why } of issues) host.log.info(`#${issue}: ${why}`);
  const lines = issues.map(({ issue, reason: why }) => `#${issue}: ${inline(why)}`);
  return {
    status: 'success',
    reason,
    outputs: { result: { issues } },
    summary: paragraphs(reason, bullets(lines)),
  };
}
