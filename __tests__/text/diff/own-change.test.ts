import { expect, test } from '@jest/globals';
import { ownChange } from '../../../src/text/diff/own-change.js';

function file(path: string, lines: string[], at = 1) {
  const side = (sign: string) => `${at},${lines.filter((line) => line[0] !== sign).length}`;
  const patch = [`@@ -${side('+')} +${side('-')} @@`, ...lines].join('\n');
  return { path, patch, blob: patch };
}
const opaque = (path: string, blob: string) => ({ path, blob, patch: null });
const total = file('src/total.js', [' start', '-a', '+b', '+c']);

test.each([
  ['nothing', [total], 0],
  ['a merge of the base', [file('src/total.js', [' other', '-a', '+b', '+c'], 40)], 0],
  ['an added line', [file('src/total.js', ['-a', '+b', '+c', '+d'])], 1],
  ['a repeated line', [file('src/total.js', ['-a', '+b', '+c', '+c'])], 1],
  ['a changed line', [file('src/total.js', ['-a', '+b', '+d'])], 2],
  ['two swapped lines', [file('src/total.js', ['-a', '+c', '+b'])], 2],
  ['a file that left the PR', [], 3],
  ['a new document', [total, file('docs/use.md', ['+Use it.'])], 1],
  ['a new image', [total, opaque('docs/logo.png', 'one')], 1],
])('%s is measured in the lines of the PR’s own change', (_, after, lines) => {
  expect(ownChange([total], after)).toEqual({ lines, newCodeFiles: 0 });
});

test('a new code file is counted as one', () => {
  const after = [total, file('src/tax.js', ['+x'])];
  expect(ownChange([total], after)).toEqual({ lines: 1, newCodeFiles: 1 });
});

test('code with no diff cannot be measured, unless it is the same blob', () => {
  const before = [opaque('src/big.js', 'one')];
  expect(ownChange(before, [opaque('src/big.js', 'two')])).toBeNull();
  expect(ownChange(before, before)).toEqual({ lines: 0, newCodeFiles: 0 });
});
