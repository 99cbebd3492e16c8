import { expect, test } from '@jest/globals';
import { isLitter } from '../../src/guard/litter.js';

test.each([
  'node_modules',
  'web/node_modules/a/index.js',
  'src/__pycache__/a.pyc',
  'dist/index.d.ts',
  'packages/web/build/main.js',
  'build/lib/a.py',
  'target/debug/app',
  'coverage/lcov-report/index.html',
  'src/a.js.orig',
  'src/a_BASE_123.js',
  'src/.a.js.swp',
  'npm-debug.log',
  '.DS_Store',
])('%s is litter', (path) => {
  expect(isLitter(path)).toBe(true);
});

test.each([
  'src/build/plan.js',
  'build/release.sh',
  'coverage/report.py',
  'distance.js',
  'tests/fixtures/failure.log',
  '__tests__/__snapshots__/a.snap',
  '.coveragerc',
  'package-lock.json',
])('%s is not', (path) => {
  expect(isLitter(path)).toBe(false);
});
