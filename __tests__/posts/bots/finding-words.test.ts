import { expect, test } from '@jest/globals';
import { wordsOf } from '../../../src/posts/bots/text/finding-words.js';

test.each([
  'This leaks.  \r\n\r\n\r\nClose it.\n',
  '### A title\n\nUse a <details> element, and `<!-- this -->`.\n\n---',
  'nit: call handlers[name](event), as https://example.com/guide says.',
  'Like so:\n\n```suggestion\n<!-- kept -->\n![a](b)\n```',
  'The private \uE0000\uE001 characters stay, `too`.',
])('a plain body is unchanged: %j', (body) => {
  expect(wordsOf(body).text).toBe(body);
});

test.each([
  '_⚠️ Potential issue_ | _🟠 Major_\n\n<details><summary>Analysis</summary>x<details>y</details></details>\n\nWORDS',
  '![high](https://example.com/high.svg)\n\nWORDS\n\nUseful? React with 👍 / 👎.',
  'WORDS\n\n<!-- ID: 1 -->\n<a href="https://example.com/1">Fix</a>',
  'WORDS\n\n[Open](https://example.com/1) | [Ignore](https://example.com/2)',
  'WORDS\n\n---\n<sub>Reviewed for commit abc1234.</sub>',
  'WORDS\n\n✅ Addressed in commits abc1234 to def5678',
])('decoration goes: %j', (body) => {
  const text = '**Close the file.**\n\nIt leaks `fd`.';
  expect(wordsOf(body.replace('WORDS', text))).toMatchObject({ title: 'Close the file.', text });
});

test('a link keeps its words, and a folded suggestion stays', () => {
  const body =
    'See [the rule](https://example.com/1).\n\n<details>Check it.\n\n```suggestion\na\n```\n</details>';
  expect(wordsOf(body).text).toBe('See the rule.\n\n```suggestion\na\n```');
});

test('a body that is all folded is unfolded', () => {
  expect(wordsOf('<details><summary>It leaks</summary>Close it.</details>').text).toBe(
    'It leaks\nClose it.',
  );
});

test.each([
  ['nit: rename it', 'low'],
  ['_🧹 Nitpick_ | _🔵 Trivial_\n\nRename it.', 'low'],
  ['### Off by one\n\n**Medium Severity**\n\nA row is lost.', 'medium'],
  ['<img alt="P2" src="https://example.com/a.svg"> **Off by one**', 'medium'],
  ['**<sub><sub>![P1 Badge](https://example.com/a)</sub></sub> Off by one**', 'high'],
  ['🔴 **Important** A row is lost.', 'high'],
  ['[P0] A row is lost.', 'critical'],
  ['Blocker: a row is lost.', 'critical'],
  ['Low memory makes this critical.', null],
  ['**High CPU use**\n\nIt spins.', null],
  ['It spins.\n\n![high load](https://example.com/chart.png)', null],
])('the severity of %j is %s', (body, severity) => {
  expect(wordsOf(body).severity).toBe(severity);
});

test.each(['[', '![a](', '<a href=x>', '<details>', '<!--', '<sub>', '` `` ', ' '])(
  'a long run of %j is read in time',
  (unit) => {
    const before = process.cpuUsage();
    expect(wordsOf(`${unit.repeat(200_000 / unit.length)}end`).text).toContain('end');
    expect(process.cpuUsage(before).user).toBeLessThan(3_000_000);
  },
);
