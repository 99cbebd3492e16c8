import { fenced, folded, inline, paragraphs } from '../report/markdown.js';
import { advanceResult } from '../report/result.js';
import { costLine, evidenceInFull, gateLines, statusMarkdown } from '../report/status.js';
import { advance } from '../run/advance/advance.js';
import type { Advanced } from '../run/advance/result.js';
import { clip } from '../text/words.js';
import { eventPrs, namedPr, originOf } from './event.js';
import type { ActionStep, StepResult } from './result.js';

export async function runAdvance({ host, invocation }: ActionStep): Promise<StepResult> {
  const named = namedPr(host.github, invocation.pr);
  let advanced: Advanced | undefined;
  for (const number of named === null ? await eventPrs(host.github) : [named]) {
    host.log.info(`Advancing #${number}${named === null ? ', the PR of this event' : ''}.`);
    advanced = await advance(host, { number, origin: originOf(named) });
    if (advanced.decision ?? advanced.status !== 'skipped') break;
  }
  if (!advanced) return { status: 'skipped', reason: 'No pull request belongs to this event.' };

  const { status, reason, decision, performed, notices, cost } = advanced;
  const gates = decision?.gates ?? [];
  for (const notice of notices) host.log.warn(notice);
  host.log.info([...gateLines(gates), costLine(cost)].join('\n'));
  const shadowed = performed.filter(({ outcome }) => outcome === 'shadowed');
  return {
    status,
    reason,
    outputs: { 'head-sha': advanced.head ?? '', result: advanceResult({ gates, performed, cost }) },
    summary: paragraphs(
      decision ? statusMarkdown(decision, advanced) : `**${status}:** ${inline(reason)}`,
      ...(decision ? evidenceInFull(decision) : []),
      ...notices.map((notice) => `> ${inline(notice)}`),
      costLine(cost),
      shadowed.length > 0 && '#### What live mode would have written',
      ...shadowed.map(({ effect, detail }) =>
        paragraphs(inline(effect.summary), folded('Verbatim', fenced(clip(detail, 50_000)))),
      ),
    ),
  };
}
