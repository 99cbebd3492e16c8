import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readMarkdown } from '../../src/text/markdown/document.js';
import { fenced, inline, link, table } from '../../src/report/markdown.js';
import { expectNoStall, SEEDED, textOf } from '../text/hostile-text.js';

test.each([
  ['a mention', 'cc @acme/team', 'cc @&#8203;acme/team'],
  ['a reference', 'fixes #12, GH-13', 'fixes #&#8203;12, GH-&#8203;13'],
  ['an entity', '&#64;team', '&amp;#&#8203;64;team'],
  ['a marker', '<!-- babysit-pr -->', '&lt;!-- babysit-pr --&gt;'],
  ['an image', '![a](b)', '!\\[a\\](b)'],
  ['an address', 'https://a.example www.b.example', 'https\\://a.example www\\.b.example'],
  ['emphasis', '*a* _b_ ~c~ `d` $e$', '\\*a\\* \\_b\\_ \\~c\\~ \\`d\\` \\$e\\$'],
  ['a heading', '\n# Ready', '\\# Ready'],
  ['a command', '/babysit pause\r\n/babysit fix', '\\/babysit pause /babysit fix'],
])('%s stays text', (_, text, markdown) => {
  expect(inline(text)).toBe(markdown);
});

test('a cell cannot add a column or a row', () => {
  expect(table(['Why'], [[inline('a \\| b\nc')]])).toBe('| Why |\n| --- |\n| a \\\\\\| b c |');
});

test('a long line is cut between characters and before it is escaped', () => {
  expect(inline('ab😀cd', 4)).toBe('ab…');
  expect(inline('<<<<<', 3)).toBe('&lt;&lt;…');
});

test('no text leaves its fence', () => {
  const staysInside = (text: string) => {
    const blocks = readMarkdown(`${fenced(text)}\n\n${fenced('after', 'diff')}`)?.codeBlocks;
    expect(blocks?.map(({ language }) => language)).toEqual(['text', 'diff']);
  };
  fc.assert(fc.property(textOf(['````', '\n```\n', '~~~']), staysInside), SEEDED);
});

test.each([
  ['https://ci.example/1?a=b#c', '[CI](https://ci.example/1?a=b#c)'],
  ['https://ci.example/é) @a|', '[CI](https://ci.example/%c3%a9%29%20%40a%7c)'],
  ['javascript:alert(1)', 'CI'],
  [null, 'CI'],
])('a link to %s leads to the web or nowhere', (url, markdown) => {
  expect(link('CI', url)).toBe(markdown);
});

test('no text stalls it', () => {
  expectNoStall((text) => [inline(text), fenced(text)], '', ['@', 'www.']);
});
