import { expect, test } from '@jest/globals';
import { unreleasedTypeOf } from '../../src/posts/title.js';
import { isModelsFix, parseTrailers, tagOf } from '../../src/posts/trailer.js';
import { commitMessage } from '../../src/report/commit-message.js';

function messageOf(note: string, script = 'make') {
  const proof = { outcome: 'proven', command: script };
  const item = { id: 'a', causes: [], kind: 'failure', check: 'test' };
  return commitMessage([{ item, tool: 'agent', paths: ['a.js'], note, proof }] as any, {
    signOff: false,
    secrets: [],
  });
}

test('a script of several lines is shown as a line that a shell can run', () => {
  const script = '# Test.\nif true; then\n  npm \\\n    test\nfi\n';
  expect(messageOf('Done.', script)).toContain('`if true; then npm test; fi` failed before');
});

test('an index and an abbreviation stay whole in the subject', () => {
  expect(messageOf('Guard `items[node]`, e.g. when empty.')).toMatch(
    /^fix: guard `items\[node\]`, e\.g\. when empty\n/,
  );
});

const review = (line: number, tool = 'agent', note = 'Done.') => ({
  item: {
    id: `thread-${line}`,
    causes: [`f-00000${line}`],
    kind: 'finding',
    path: 'a.js',
    line,
    askedAt: 1e12,
  },
  tool,
  paths: ['a.js'],
  note,
});
const formatted = {
  item: { id: 'lint', causes: ['c0ffee'], kind: 'failure', check: 'CI / lint' },
  tool: 'fix-command',
  paths: ['b.js'],
  note: 'Ran fix-command on b.js.',
};
const linesOf = (fixes: any[], title = '') =>
  commitMessage(fixes, { signOff: false, secrets: [], type: unreleasedTypeOf(title) }).split('\n');

test.each([
  ['style: format b.js', [formatted], 'docs: add a guide'],
  ['fix: apply 1 review suggestion to a.js', [formatted, review(1, 'suggestion')], 'feat: a cart'],
  ['docs: address the review of a.js', [review(1)], 'docs(cart): add a guide'],
  ['fix: address the review of a.js', [review(1, 'agent', 'Changed a.js (+1 −1).')], 'Test it'],
  ['ci: make CI / lint pass', [{ ...formatted, tool: 'agent', note: 'Done.' }], 'ci!: lint'],
])('the subject is "%s"', (subject, fixes, title) => {
  expect(linesOf(fixes, title)[0]).toBe(subject);
});

test('one trailer serves all items, and says who wrote the commit', () => {
  const lines = linesOf([formatted, review(1), review(2)]);
  expect(lines.filter((line) => line.startsWith('Babysit-'))).toEqual([
    expect.stringMatching(/^Babysit-Fix: model c0ffee t=\w+ f-000001\/\w{6} f-000002\/\w{6}$/),
  ]);
  expect(isModelsFix(lines.join('\n'))).toBe(true);
  expect(isModelsFix(linesOf([formatted]).join('\n'))).toBe(false);
});

test("an earlier release's trailers are still read", () => {
  const message =
    'fix: it\n\nBabysit-Item: t1 f-1 YS5qcw\nBabysit-Asked: t1 5\nBabysit-Origin: tool\n';
  expect(parseTrailers(message)).toEqual([
    { causes: ['f-1'], finding: tagOf('t1'), file: tagOf('a.js'), askedAt: 5 },
  ]);
  expect(isModelsFix(message)).toBe(false);
});
