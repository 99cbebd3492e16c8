import { expect, test } from '@jest/globals';
import { readMarkdown } from '../../src/text/markdown/document.js';

const proseOf = (text: string) => readMarkdown(text).lines.map(({ prose }) => prose.trimEnd());

test('blanks a quotation or code in a list, and keeps the marker', () => {
  expect(proseOf('- > a\n1. ```\n   b\n   ```\n- c')).toEqual(['-', '1.', '', '', '- c']);
});

test('reads 24 nested lists, and a quotation of any depth', () => {
  expect(proseOf(`${'- '.repeat(24)}a\n\n${'>'.repeat(500)} b\nc\n\nd`).slice(2)).toEqual([
    '',
    '',
    '',
    'd',
  ]);
});

test('gives a heading without its marks or comments', () => {
  const { headings } = readMarkdown('- ## A <!-- b --> ##\n\nC\n===\n\n> # D\n\n#');
  expect(headings.map(({ depth, text }) => [depth, text])).toEqual([
    [2, 'A'],
    [1, 'C'],
    [1, ''],
  ]);
});

test('parses a text once', () => {
  expect(readMarkdown('# A')).toBe(readMarkdown('# A'));
});
