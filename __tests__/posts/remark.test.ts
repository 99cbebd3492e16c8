import { expect, test } from '@jest/globals';
import { withoutCommands } from '../../src/posts/command.js';
import { isOnlyHold, saysHold } from '../../src/posts/hold.js';
import { isPraise } from '../../src/posts/praise.js';
import { expectNoStall } from '../text/hostile-text.js';

test.each([
  'LGTM',
  'Nice work, thanks @x! 🎉',
  'Makes sense, thanks!',
  ':shipit:',
  '+1',
  '👍🏽',
  'Looks good to me',
  'Good catch',
  'Ah I see, thanks for explaining',
  'Nice, this is much cleaner',
  'praise: neat helper',
  '> Should this be 2?\n\nMakes sense.',
  'Thank you so much for the quick fix ❤️',
])('%j is praise', (text) => expect(isPraise(text)).toBe(true));

test.each([
  '',
  '@x',
  '> LGTM',
  'LGTM?',
  'LGTM, but rename x',
  'Looks good...',
  'Not good',
  '-1',
  '👎',
  'Tests would be great',
  'Make it cleaner',
  'Like this',
  'Thanks! Fix it.',
  'Nice\n```suggestion\nok\n```',
  '> quoted\nrename x\n\nthanks',
  'Mostly looks good',
  '> [!WARNING]\n> It leaks\n\nThanks',
])('%j is more than praise', (text) => expect(isPraise(text)).toBe(false));

test.each([
  'do not merge',
  'Don’t merge yet',
  'please hold off',
  'DNM',
  "Why don't we hold off until Monday?",
  'I said do not merge yet',
  "We'll hold off on merging this to 'next'.",
  '🛑 DO NOT MERGE 🛑',
  "Don't merge as is",
  'This should not be merged before the release.',
  'Not ready to merge',
  'Do not merge yet: the migration must go out first.',
  'LGTM, but **do not merge** this PR until #4 is in',
  '> Ready?\nDo not merge.',
  '> [!CAUTION]\n> Do not merge',
  '@x hold off on merging please',
])('%j is a hold', (text) => expect(saysHold(text)).toBe(true));

test.each([
  '> do not merge\n\nWhy?',
  '```\ndo not merge\n```',
  'It prints "do not merge".',
  'Ready to merge',
  'I think this is ready to merge',
  'Not blocking this.',
  '~~Do not merge~~',
])('%j is no hold', (text) => expect(saysHold(text)).toBe(false));

test.each([
  ['Do not merge yet: the migration must go out first.', true],
  ['Please hold off until Monday.', true],
  ['Do not merge. Rename x to limit first.', false],
  ['Rename x.', false],
])('%j is only a hold: %s', (text, expected) => expect(isOnlyHold(text)).toBe(expected));

test.each([
  ['/babysit retry', ''],
  ['Do not merge.\r\n/babysit pause\r\nThanks', 'Do not merge.\n\nThanks'],
  ['/babysit accept `q-1a2b3c`, Q–000000 and (f-ffffff) please', ''],
  ['/babysit accept q-1a2b3c, thanks!', ''],
  ['/babysit accept q-1a2b3c. Looks good to me.', ''],
  ['/babysit accept q-1a2b3c after the release', '/babysit accept q-1a2b3c after the release'],
  ['/babysit drop f-1a2b3c it is meant', ''],
  ['Try /babysit help', 'Try /babysit help'],
  ['```\n/babysit fix\n```', '```\n/babysit fix\n```'],
])('%j without its commands is %j', (text, rest) => expect(withoutCommands(text)).toBe(rest));

test('thousands of commands are dropped quickly', () => {
  const start = process.cpuUsage();
  expect(withoutCommands(`${'/babysit help\n'.repeat(4000)}Hold off.`)).toBe('Hold off.');
  expect(process.cpuUsage(start).user / 1000).toBeLessThan(2500);
});

test('no text stalls the readers', () => {
  const read = (text) => [isPraise(text), saysHold(text)];
  expectNoStall(read, 'DNM\n\n', ['nice ', 'wait ', 'why do not merge ', '“', " '"]);
});
