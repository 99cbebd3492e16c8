import { expect, test } from '@jest/globals';
import { PROBES, REASONS, rowsOf } from './rows.js';

test('each row of docs/assumptions.md has either a probe or a reason, and each of those a row', () => {
  const known = [...Object.keys(PROBES), ...Object.keys(REASONS)];
  expect(rowsOf().sort()).toEqual(known.sort());
});

test('a row counts even if it was given no proper name', () => {
  const page =
    '| Row | Claim |\n| --- | --- |\n| `named` | One |\n| No name | Two |\n|  | Three |\n';
  expect(rowsOf(page)).toEqual(['named', 'No name', '']);
});
