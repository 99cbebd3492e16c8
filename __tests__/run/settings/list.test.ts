import { expect, test } from '@jest/globals';
import { parseList } from '../../../src/run/settings/list.js';
import { expectNoStall } from '../../text/hostile-text.js';

test.each([
  ['commas', 'docs, CI / lint'],
  ['a trailing comma', 'docs,CI / lint,'],
  ['lines', '\ndocs\n\n  CI / lint\n'],
  ['CRLF lines', 'docs\r\nCI / lint\r\n'],
  ['quoted items', `"docs", 'CI / lint'`],
  ['a YAML flow list', '[docs, "CI / lint"]'],
  ['a YAML block list', '- docs # slow\r\n- CI / lint\r\n'],
])('a list is read from %s', (_, text) => {
  expect(parseList(text)).toEqual(['docs', 'CI / lint']);
});

test.each([
  ['test (20, ubuntu), docs', ['test (20, ubuntu)', 'docs']],
  ['**/*.{js,ts}, docs', ['**/*.{js,ts}', 'docs']],
  ['[Dd]ocs, lint', ['[Dd]ocs', 'lint']],
  ['"Build, test", docs', ['Build, test', 'docs']],
  ["Don't merge, it's WIP", ["Don't merge", "it's WIP"]],
  ['- **/*.lock\n- docs/**', ['**/*.lock', 'docs/**']],
  ['[*.lock, docs/**]', ['*.lock', 'docs/**']],
  ['[1.10, no]', ['1.10', 'no']],
  ['[]', []],
  [' \n', []],
])('%j keeps each item as it was typed', (text, items) => {
  expect(parseList(text)).toEqual(items);
});

test('no text stalls it', () => {
  expectNoStall(parseList, 'a', [',', "'", '{', ')']);
});
