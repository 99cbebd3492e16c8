import { expect, test } from '@jest/globals';
import { countTests } from '../../../src/ci/diagnosis/tally.js';

test.each([
  ['Tests:       1 failed, 2 skipped, 3 passed, 6 total', 4],
  [' Test Files  1 passed (1)\n      Tests  3 passed | 1 skipped (4)', 3],
  ['===== 1 failed, 3 passed, 2 skipped in 0.12s =====', 4],
  ['test result: ok. 3 passed; 0 failed; 1 ignored\ntest result: ok. 2 passed; 0 failed', 5],
  ['  3 passing (9ms)\n  1 pending\n  1 failing', 4],
  ['# tests 5\n# pass 3\n# fail 1\n# skipped 1', 4],
  ['[INFO] Tests run: 5, Failures: 1, Errors: 0, Skipped: 1', 4],
  ['Failed!  - Failed:     1, Passed:     3, Skipped:     2, Total:     6', 4],
  ['5 examples, 1 failure, 1 pending', 4],
  ['Ran 5 tests in 0.003s\n\nOK (skipped=1)', 4],
  ['=== RUN   TestA\n--- PASS: TestA (0.00s)\n=== RUN   TestB\n--- SKIP: TestB (0.00s)', 1],
  ['No tests found, exiting with code 0', 0],
  ['--- FAIL: TestA (0.00s)\nFAIL', undefined],
])('%j ran %s tests', (output, ran) => {
  expect(countTests(output)).toBe(ran);
});
