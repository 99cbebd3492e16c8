import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { table } from '../../src/report/markdown.js';
import { casesIn } from './cases.js';
import type { Measurement } from './measure.js';
import { benchMonth } from './month.js';

const scratch = mkdtempSync(join(tmpdir(), 'babysit-bench-'));
const chosen = process.argv.slice(2);
const results: Record<string, Measurement> = {};
for (const [group, cases] of Object.entries(casesIn(scratch))) {
  if (chosen.length > 0 && !chosen.includes(group)) continue;
  for (const run of cases) Object.assign(results, await run());
}
rmSync(scratch, { recursive: true });

const rows = Object.entries(results).map(([name, result]) => [
  name,
  ...[result.requests, result.points, result.writes, result.modelCalls, result.commands].map(
    String,
  ),
  ...[result.seconds, result.cpuSeconds].map((seconds) => seconds.toFixed(2)),
  result.megabytes.toFixed(0),
]);
console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}\n`);
console.log(
  table(
    [
      'Case',
      'Requests',
      'Points',
      'Writes',
      'Model calls',
      'Commands',
      'Wall s',
      'CPU s',
      'Peak MB',
    ],
    rows,
  ),
);
const month = chosen.length === 0 || chosen.includes('month') ? await benchMonth() : null;
if (month) console.log(`\n${month.table}`);

const ratio = (larger: string, smaller: string) =>
  results[larger]?.seconds / results[smaller]?.seconds;
const targets = [
  ["Idle advance over the minimal action's time", ratio('Idle advance', 'Minimal action'), 1.4],
  ['Requests of an idle advance, green', results['Idle advance']?.requests, 3],
  ['Requests of an idle advance, CI running', results['Idle advance, CI running']?.requests, 3],
  ['Round trips of an idle advance', results['Idle advance, 100 ms a request']?.roundTrips, 2],
  ['Idle advance, MB', results['Idle advance']?.megabytes, 150],
  [
    'Time for ten times the threads',
    ratio('1000 open threads, 500 checks', '100 open threads, 50 checks'),
    12,
  ],
  ['Time for ten times the PRs, cold', ratio('Cold sweep of 1000', 'Cold sweep of 100'), 12],
  ['Time for ten times the PRs, idle', ratio('Idle sweep of 1000', 'Idle sweep of 100'), 12],
  [
    'Time for ten times the log',
    ratio('Failed job with a log of 200 MB', 'Failed job with a log of 20 MB'),
    12,
  ],
  ['Log of 200 MB, MB', results['Failed job with a log of 200 MB']?.megabytes, 300],
  ['Points of six idle sweeps of 1000', results['Idle sweep of 1000']?.points * 6, 1000],
  ...(month?.targets ?? []),
]
  .filter(([, figure]) => Number.isFinite(figure))
  .map(([name, figure, most]) => [
    name,
    String(Number(figure.toFixed(2))),
    String(most),
    figure <= most ? 'yes' : 'no',
  ]);
console.log(`\n${table(['Target', 'Measured', 'At most', 'Holds'], targets)}`);
