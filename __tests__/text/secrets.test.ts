import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { redact, redactPrinted } from '../../src/text/secrets.js';
import { expectNoStall, SEEDED, textOf } from './hostile-text.js';

// Assembled here, so that no scanner takes this file for a leak.
const BEGIN = ['-----BEGIN', 'PRIVATE KEY-----'].join(' ');
const KEY = `${BEGIN}\n${'Ab1/'.repeat(16)}\n${BEGIN.replace('BEGIN', 'END')}`;

test.each([
  `ghp_${'a1'.repeat(18)}`,
  `ghs_123_${'aB-9.x'.repeat(86)}`,
  `github_pat_${'a1_'.repeat(27)}`,
  `sk-ant-${'a1-'.repeat(20)}`,
  `AKIA${'A1'.repeat(8)}`,
  `npm_${'a1'.repeat(18)}`,
  KEY,
])('masks token shape %#', (token) => {
  expect(redact(`Use ${token}. Then go.`, [])).toBe('Use ***. Then go.');
});

test('leaves ordinary text alone, whatever blank secrets are given', () => {
  const text = `task-ant-${'a'.repeat(30)} ghp_short ${'0f'.repeat(20)} ${BEGIN}`;
  expect(redact(text, ['', ' ', 'a'])).toBe(text);
});

test('masks overlapping secrets whole', () => {
  expect(redact('<abcdefghij>', ['abcdefg', 'efghij'])).toBe('<***>');
});

test('masks a secret that is encoded', () => {
  const secret = 'open/sesame+"and then some"';
  const header = Buffer.from(`x-access-token:${secret}`).toString('base64');
  expect(redact(`${encodeURIComponent(secret)} ${JSON.stringify(secret)}`, [secret])).toBe(
    '*** "***"',
  );
  expect(redact(header, [secret])).toBe(`${header.slice(0, 20)}***`);
});

test('no secret survives in any text', () => {
  const secret = fc.stringMatching(/^[\w$.+(\\]{6,40}$/);
  fc.assert(
    fc.property(textOf(['ghs_']), secret, (text, value) => {
      expect(redact(text + value + text + value, [value])).not.toContain(value);
    }),
    SEEDED,
  );
});

test('never stalls', () => {
  expectNoStall((text) => redact(text, ['aaaaaaaa']), '', ['ghs_', 'eyJ', 'sk-', BEGIN, KEY]);
});

test.each([
  ['a long value', 'hunter22', 'with hunter22.', 'with ***.'],
  ['five characters, also within a word', 'x7Qp2', 'ax7Qp2b x7Qp2', 'a***b ***'],
  ['a very short value only as a word', 'ab', 'user:ab@host table ab', 'user:***@host table ***'],
  ['signs as they are written', '.$(', 'a .$( b abc', 'a *** b abc'],
  ['nothing for an empty value', '', 'as it was', 'as it was'],
])('in what a command printed, masks %s', (_, value, printed, shown) => {
  expect(redactPrinted(printed, [{ name: 'PASSED', value }])).toBe(shown);
});
