import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Journal } from '../../src/journal/journal.js';
import { MAX_DOCUMENT_BYTES } from '../../src/journal/store.js';
import type { Entry } from '../../src/model/entry.js';
import { type Secret, secretsIn } from '../../src/text/secrets.js';
import { SEEDED, textOf } from '../text/hostile-text.js';

const REPO = { owner: 'acme', name: 'widgets' };
const STAMP = { at: 1, run: '1', head: 'a', shadow: false };
const text = textOf(['{', '}', '"type"', '\u2028', '\ud800', '\\n', '\0']);

const effect = (detail: string): Entry => ({
  ...STAMP,
  ...{ type: 'effect', kind: 'reply', key: 'k', summary: 's', outcome: 'done', detail },
});
const entries = fc.array(text.map(effect), { minLength: 1, maxLength: 5 });

function open(copies: string[], { repo = REPO, pr = 1, secrets = [] as Secret[] } = {}) {
  const store = {
    copies: () => copies,
    save: async (_: string, saved: string) => void copies.unshift(saved),
  };
  return new Journal(
    { store, repo, pr, secrets },
    { defaultBranch: 'main', prBranch: null },
  ).open();
}

async function printed(all: Entry[], options?: Parameters<typeof open>[1]) {
  const copies: string[] = [];
  const journal = await open(copies, options);
  for (const entry of all) journal.append(entry);
  await journal.save();
  return copies[0];
}

test('any text in an entry is read back as it was written', () =>
  fc.assert(
    fc.asyncProperty(entries, async (all) => {
      expect(await open([await printed(all)])).toMatchObject({ found: 'whole', entries: all });
    }),
    SEEDED,
  ));

test('any other text is a damaged journal, and gives way to an older copy', async () => {
  const good = await printed([effect('older')]);
  const damage = fc.oneof(
    text,
    fc.json(),
    fc.json().map((line) => `${good}${line}\n`),
  );
  const property = fc.asyncProperty(damage, async (bad) => {
    expect(await open([bad])).toMatchObject({ found: 'damaged', entries: [] });
    expect(await open([bad, good])).toMatchObject({
      found: 'older-copy',
      entries: [effect('older')],
    });
  });
  await fc.assert(property, SEEDED);
});

test('a journal that is cut inside a line is damaged', () =>
  fc.assert(
    fc.asyncProperty(entries, fc.nat(), async (all, place) => {
      const whole = await printed(all);
      const cut = place % whole.length;
      fc.pre(whole[cut] !== '\n' && whole[cut - 1] !== '\n');
      expect((await open([whole.slice(0, cut)])).found).toBe('damaged');
    }),
    SEEDED,
  ));

test.each([
  ['PR', { pr: 2 }],
  ['repository', { repo: { owner: 'acme', name: 'gadgets' } }],
])('the journal of another %s is not read', async (_, options) => {
  expect((await open([await printed([effect('')], options)])).entries).toEqual([]);
});

test.each([
  ['of the wrong shape', 'permission', 'yes'],
  ['of a kind that is never kept', 'viewer', { login: 'author' }],
  ['of a kind that every object has', 'constructor', true],
])('an answer %s damages the journal', async (_, kind, answer) => {
  const forged = await printed([{ ...STAMP, type: 'learned', kind, key: 'k', answer }]);
  expect((await open([forged])).found).toBe('damaged');
});

test('a secret is never written', async () => {
  const secret = 'a-made-up-"secret"-value';
  const saved = await printed([effect(`It printed ${secret}.`)], { secrets: [secret] });
  expect(saved).toContain('It printed');
  expect(saved).not.toContain('made-up');
});

test('past the size limit, what can be learned again goes before any record of a write', async () => {
  const answer = 'x'.repeat(MAX_DOCUMENT_BYTES / 4);
  const files = ['a', 'b', 'c', 'd', 'e'].map((key): Entry => ({
    ...STAMP,
    type: 'learned',
    kind: 'head-file',
    key,
    answer,
  }));
  const saved = await printed([effect('first'), ...files]);
  expect(Buffer.byteLength(saved)).toBeLessThanOrEqual(MAX_DOCUMENT_BYTES);
  const kept = (await open([saved])).entries.map((entry) => 'key' in entry && entry.key);
  expect(kept).toEqual(['k', 'c', 'd', 'e']);
});

test.each(['[', '{"a":', '\n', ' ', '"'])('a flood of %j is refused quickly', async (unit) => {
  const flood = `${await printed([effect('')])}${unit.repeat(1_000_000 / unit.length)}x`;
  const start = performance.now();
  expect((await open([flood])).found).toBe('damaged');
  expect(performance.now() - start).toBeLessThan(2500);
});

test('a name that holds a secret is whole in a later run, or is asked for again', async () => {
  const secrets = secretsIn('DB_PASSWORD', 'postgres');
  const answer = ['src/postgres.js'];
  const learned: Entry = { ...STAMP, type: 'learned', kind: 'conflicts', key: 'k', answer };
  const saved = await printed([learned], { secrets });
  expect(saved).not.toContain('postgres');
  expect(saved).toContain('src/***[DB_PASSWORD 0].js');
  expect((await open([saved], { secrets })).entries).toEqual([{ ...learned, seq: 1 }]);
  expect(await open([saved])).toMatchObject({ found: 'whole', entries: [] });
});
