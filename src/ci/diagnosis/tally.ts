import { stripVTControlCharacters } from 'node:util';
import { sum } from '../../text/words.js';

/** The totals that test runners print, and the counts in each that are of tests which did not run. */
const TALLIES: readonly { readonly line: RegExp; readonly ran: RegExp; readonly less?: RegExp }[] =
  [
    // Jest, Vitest, Cargo and pytest
    {
      line: /^\s*(?:Tests:? |test result: |=* ?\d+ \w+.* in [\d.]+ ?s)/,
      ran: /(\d+) (?:passed|failed)\b/g,
    },
    // Mocha and Playwright
    { line: /^\s*\d+ (?:passing|failing|passed|failed)(?: \(\S+\))?$/, ran: /^\s*(\d+)/g },
    // Node's own runner, and TAP
    { line: /^[#ℹ] (?:pass|fail) +\d+$/, ran: /(\d+)/g },
    // Maven's summary of a module
    { line: /Tests run: \d+.*Skipped: \d+$/, ran: /run: (\d+)/g, less: /Skipped: (\d+)/g },
    // .NET
    { line: /^\s*(?:Passed|Failed)! +- /, ran: /(?:Passed|Failed): +(\d+)/g },
    // RSpec and Minitest
    { line: /^\d+ (?:examples?|runs?), \d+ /, ran: /^(\d+)/g, less: /(\d+) (?:pending|skips?)/g },
    // Python's unittest
    {
      line: /^(?:Ran \d+ tests? in |(?:OK|FAILED) \()/,
      ran: /^Ran (\d+)/g,
      less: /skipped=(\d+)/g,
    },
  ];

/** How many tests a command's output says were run, or undefined if it does not say. */
export function countTests(output: string): number | undefined {
  const lines = stripVTControlCharacters(output)
    .split(/\r?\n/)
    .filter(({ length }) => length < 300);
  const total = (line: string, pattern: RegExp | undefined) =>
    pattern ? sum([...line.matchAll(pattern)].map((match) => Number(match[1]))) : 0;
  const counts = lines.flatMap((line) => {
    const tally = TALLIES.find((one) => one.line.test(line));
    return tally ? total(line, tally.ran) - total(line, tally.less) : [];
  });
  if (counts.length > 0) return sum(counts);
  if (lines.some((line) => /^\W*no tests? (?:found|ran|files found)\b/i.test(line))) return 0;
  // Go names the tests that pass only with `-v`.
  if (!lines.some((line) => line.startsWith('=== RUN'))) return undefined;
  return lines.filter((line) => /^\s*--- (?:PASS|FAIL)/.test(line)).length;
}
