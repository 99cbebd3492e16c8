import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseCommands } from '../../src/posts/command.js';
import { expectNoStall, SEEDED, textOf } from '../text/hostile-text.js';

const id = 'f-1a2b3c';
const pause = { verb: 'pause' };

test.each([
  ['/babysit pause', pause],
  ['\uFEFF  /BabySit \u00A0 PAUSE. \r\n', pause],
  ['/babysit: pause please', pause],
  ['/babysitpause', pause],
  ['Not now.\n/babysit pause\n---', pause],
  ['> earlier\n\n/babysit pause', pause],
  ['<img src="a.png">\n/babysit pause', pause],
  ['Use `<!--` here.\n/babysit pause\nAnd `-->`.', pause],
  ['/babysit retry', { verb: 'retry' }],
  ['/babysit fix', { verb: 'fix', id: null, text: '' }],
  ['/babysit fix `F-1A2B3C`: use a `Map`', { verb: 'fix', id, text: 'use a `Map`' }],
  ['/babysit plan f–1a2b3c.', { verb: 'plan', id, text: '' }],
  ['/babysit drop f-1a2b3c—It is meant', { verb: 'drop', id, text: 'It is meant' }],
  ['/babysit drop f-1a2b3c,by design', { verb: 'drop', id, text: 'by design' }],
  ['/babysit drop f-1a2b3c f-000000 covers it', { verb: 'drop', id, text: 'f-000000 covers it' }],
  ['/babysit drop it must serialise', { verb: 'drop', id: null, text: 'it must serialise' }],
  ['/babysit drop f-strings are fine', { verb: 'drop', id: null, text: 'f-strings are fine' }],
  ['/babysit fix facade first', { verb: 'fix', id: null, text: 'facade first' }],
  ['/babysit fix --force is wrong', { verb: 'fix', id: null, text: '--force is wrong' }],
  ['/babysit accept q-00ff00!', { verb: 'accept', id: 'q-00ff00' }],
  ['/babysit accept', { verb: 'accept', id: null }],
  [
    '/babysit amend\r\nAdd:\r\n```sh\r\nmake\r\n```',
    { verb: 'amend', text: 'Add:\n```sh\nmake\n```' },
  ],
])('reads %j', (body, command) => {
  expect(parseCommands(body)).toEqual([command]);
});

test('reads several commands in order, and an amendment ends at the next', () => {
  expect(parseCommands('/babysit amend One\ntwo\n/babysit plan f-1a2b3c, f-000000')).toEqual([
    { verb: 'amend', text: 'One\ntwo' },
    { verb: 'plan', id, text: '' },
    { verb: 'plan', id: 'f-000000', text: '' },
  ]);
});

test.each([
  'Try /babysit pause',
  '> /babysit pause',
  '<blockquote><blockquote>a</blockquote>\n\n/babysit pause\n\n</blockquote>',
  '`/babysit pause`',
  '    /babysit pause',
  '<pre>\n/babysit pause\n</pre>',
  '<!--\n/babysit pause\n-->',
  'Text <!--\n/babysit pause\n-->',
  '/babysitter pause',
  '/babysit/notes.md',
])('finds no command in %j', (body) => {
  expect(parseCommands(body)).toEqual([]);
});

test.each([
  ['/babysit', '/babysit help'],
  ['/babysit puase', '/babysit pause'],
  ['/babysit rerun', '/babysit retry'],
  ['/babysit-pr resume', '/babysit resume'],
  ['/babysit dorp f-1a2b3c no', '/babysit drop f-1a2b3c'],
  ['/babysit f-1a2b3c drop', '/babysit drop f-1a2b3c'],
  ['/babysit drop f1a2b3c', '/babysit drop f-1a2b3c'],
  ['/babysit drop f 1a2b3c', '/babysit drop f-1a2b3c'],
  ['/babysit accept 1a2b3c', '/babysit accept q-1a2b3c'],
  ['/babysit fix f-1a2b3', '/babysit fix ID'],
  ['/babysit fix f-1a2b3c4', '/babysit fix ID'],
  ['/babysit accept ID', '/babysit accept ID'],
  ['/babysit amend', '/babysit amend TEXT'],
])('answers %j with %j', (typed, nearest) => {
  expect(parseCommands(typed)).toEqual([{ verb: 'mistyped', typed, nearest }]);
});

const WORDS = ['\n/babysit ', 'fix ', 'amend ', id, 'f-'];

test('reads any text alike with CRLF, and nothing of it once quoted', () => {
  fc.assert(
    fc.property(textOf(WORDS), (text) => {
      const lines = text.split(/\r\n?|\n/);
      expect(parseCommands(lines.join('\r\n'))).toEqual(parseCommands(lines.join('\n')));
      expect(parseCommands(lines.map((line) => `> ${line}`).join('\n'))).toEqual([]);
    }),
    SEEDED,
  );
});

test('never stalls', () => expectNoStall(parseCommands, '/babysit fix ', WORDS));

test.each([
  ['a long log in a fence before it', `\`\`\`\n${'- line\n'.repeat(5000)}\`\`\`\n/babysit pause`],
  ['a long bare log after it', `/babysit pause\n\n${'line\n'.repeat(5000)}`],
  ['a long list before it', `${'- line\n'.repeat(5000)}\n/babysit pause`],
  ['a deep quotation before it', `${'>'.repeat(40)} traceback\n\n/babysit pause`],
])('a command counts with %s', (_, body) => {
  expect(parseCommands(body)).toEqual([{ verb: 'pause' }]);
});

test('a command inside a long pasted log does not count', () => {
  expect(parseCommands(`\`\`\`\n${'line\n'.repeat(5000)}/babysit pause\n\`\`\``)).toEqual([]);
});

test('two commands on one line both count, and one that a reason cites does not', () => {
  expect(parseCommands('/babysit retry, then /babysit pause')).toEqual([
    { verb: 'retry' },
    { verb: 'pause' },
  ]);
  expect(parseCommands('/babysit drop since /babysit fix failed')).toHaveLength(1);
});

test.each([
  '> a quotation that runs on\n/babysit pause',
  'Type `this\n/babysit pause\n` there',
  '```\n/babysit pause',
  'expected <code> to be visible\n\n/babysit accept q-123456',
])('a command that may be hidden by accident is neither carried out nor lost: %j', (body) => {
  expect(parseCommands(body)).toEqual([{ verb: 'unreadable' }]);
});

test.each([
  ['lists nested too deeply', `${'- '.repeat(25)}a\n\n\`\`\`\n/babysit retry\n\`\`\``],
  ['thousands of quotations with no blank line', `${'> #\na\n'.repeat(10_000)}\n/babysit retry`],
])('a comment with %s is unreadable', (_, body) => {
  expect(parseCommands(body)).toEqual([{ verb: 'unreadable' }]);
});
