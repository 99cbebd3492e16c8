import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { isInDiff, lineEditsOf } from '../../src/posts/line-edits.js';
import { parseSuggestion } from '../../src/posts/suggestion.js';
import { offerAsPatch, offerAsSuggestions } from '../../src/report/offer.js';
import { parseHunks } from '../../src/text/diff/hunks.js';

const folder = mkdtempSync(join(tmpdir(), 'line-edits-'));
const git = (...args: string[]) => execFileSync('git', args, { cwd: folder, stdio: 'pipe' });
git('init');
afterAll(() => rmSync(folder, { recursive: true }));

/** Leaves the file as it was before. */
function diffOf(before: string, after: string) {
  writeFileSync(join(folder, 'a'), before);
  git('add', 'a');
  writeFileSync(join(folder, 'a'), after);
  const diff = git('diff');
  git('checkout', 'a');
  return diff;
}

function editsOf(before: string, after: string) {
  const file = { path: 'a', ...parseHunks(diffOf(before, after).toString()) } as any;
  return lineEditsOf(file, before, after);
}

const OFFER = { marker: { kind: 'offer', head: 'abc', items: [] }, summaries: [] } as any;

test.each([
  ['a replacement', 'a\nb\nc\n', 'a\nB\nB\nc\n', [[2, 2, ['B', 'B']]]],
  ['a deletion', 'a\nb\nc\nd\n', 'a\nd\n', [[2, 3, []]]],
  ['an insertion at the top', 'a\n', 'z\na\n', [[1, 1, ['z', 'a']]]],
  ['an insertion at the end', 'a\nb\n', 'a\nb\nc\n', [[2, 2, ['b', 'c']]]],
  ['a fence', 'a\n', '```\n', [[1, 1, ['```']]]],
  ['insertions around one line', 'a\n', 'y\na\nz\n', undefined],
  ['a new last line end', 'a', 'a\n', undefined],
])('%s as suggestions', (_, before, after, wanted) => {
  const edits = editsOf(before, after);
  const { comments } = offerAsSuggestions(OFFER, edits ?? []) as any;
  const posted = comments.map(({ startLine, line, body }) => [
    startLine,
    line,
    parseSuggestion(body),
  ]);
  expect(edits ? posted : undefined).toEqual(wanted);
});

test('a suggestion has to lie within one hunk', () => {
  const diff = '@@ -1,2 +1,3 @@\n a\n+b\n c\n@@ -9,1 +10,1 @@\n-x\n+y';
  const ranges = [
    [1, 3],
    [3, 4],
    [10, 10],
    [3, 10],
  ];
  expect(ranges.map(([startLine, line]) => isInDiff({ startLine, line }, diff))).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

test.each([
  ['plain text', 'END\n$(touch b) `x`\n```\n', true],
  ['line ends that a comment would lose', 'b\r\n', false],
])("the offer's command applies %s", (_, after, isPlain) => {
  const { body } = offerAsPatch(OFFER, diffOf('a\n', after).toString('base64'), isPlain) as any;
  const [, , script] = /^(`{3,})\w+\n([^]*)\n\1$/m.exec(body)!;
  expect(spawnSync('sh', { input: script, cwd: folder }).status).toBe(0);
  expect(readFileSync(join(folder, 'a'), 'utf8')).toBe(after);
});
