import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sweepResult } from '../report/result.js';
import { sweepReport } from '../report/sweep.js';
import { sweep } from '../run/sweep/sweep.js';
import { listOf } from '../text/words.js';
import { eventPrs, isPrEvent, namedPr } from './event.js';
import { type ActionStep, MAX_SUMMARY, type StepResult } from './result.js';

const REPORT_FILE = 'pr-status-report.md';

export async function runSweep({ host, runner, invocation }: ActionStep): Promise<StepResult> {
  const named = namedPr(host.github, invocation.pr);
  const url = `${runner.repoUrl}/actions/runs/${runner.run}`;
  const { status, due, mayRunCode, view, full } = await sweep(host, {
    named: named === null ? [] : [named],
    about: named === null ? await eventPrs(host.github) : [],
    thesePrsOnly: isPrEvent(),
    reportUrl: url,
  });
  const numbers = due.map((number) => `#${number}`);
  const reason =
    [
      due.length > 0 && `An advance is due for ${listOf(numbers, 20)}.`,
      status === 'limit' && 'max-sweeps-per-day is spent.',
      status === 'pending' && "Too little of GitHub's rate limit is left to read every PR.",
    ]
      .filter(Boolean)
      .join(' ') || 'No advance is due.';
  if (status === 'pending') host.log.warn(reason);
  const outputs = { prs: due, 'may-run-code': mayRunCode, result: sweepResult(view) };
  if (!full) return { status, reason, outputs };

  const report = join(runner.workspace, REPORT_FILE);
  await writeFile(report, sweepReport(view));
  return {
    status,
    reason,
    outputs: { ...outputs, report },
    summary: sweepReport(view, { limit: MAX_SUMMARY, url }),
  };
}
