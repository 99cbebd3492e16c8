import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { UserError } from '../../src/model/errors.js';
import type { Marker } from '../../src/model/marker.js';
import { settingsSchema } from '../../src/model/settings.js';
import { parseMarker, withMarker } from '../../src/posts/marker.js';
import { parseTrailers, printTrailer, tagOf } from '../../src/posts/trailer.js';
import { resolveSettings } from '../../src/run/settings/settings.js';
import { expectNoStall, SEEDED, textOf } from '../text/hostile-text.js';

const holds = <T extends [unknown, ...unknown[]]>(property: fc.IProperty<T>) =>
  fc.assert(property, SEEDED);

describe('a marker', () => {
  const WORDS = ['<!-- babysit-pr ', '1.0.0 ', 'status ', 'e30=', ' -->'];
  const text = textOf(WORDS);
  const markers = fc.oneof(
    text.map((comment): Marker => ({ kind: 'answer', comment })),
    text.map((finding): Marker => ({ kind: 'issue', pr: 1, finding })),
  );

  test('carries any text, in one hidden line', () =>
    holds(
      fc.property(markers, text, (marker, body) => {
        const posted = withMarker(marker, body);
        expect(parseMarker(posted)).toEqual(marker);
        expect(posted.indexOf('-->')).toBe(posted.indexOf('\n') - 3);
      }),
    ));

  test('counts only at the very start', () =>
    holds(
      fc.property(markers, text, (marker, before) => {
        expect(parseMarker(`> ${before}${withMarker(marker, '')}`)).toBeNull();
        expect(parseMarker(`Look:\n${withMarker(marker, before)}`)).toBeNull();
      }),
    ));

  test('with a damaged payload is none, but for a status comment, which stays ours', () =>
    holds(
      fc.property(fc.oneof(text, fc.json()), (payload) => {
        const body = (kind: string) =>
          `<!-- babysit-pr 1.0.0 ${kind} ${Buffer.from(payload).toString('base64')} -->`;
        expect(parseMarker(body('ending'))).toBeNull();
        expect(parseMarker(body('status'))).toEqual({ kind: 'status', receipt: null });
      }),
    ));

  test('never stalls its parser', () => expectNoStall(parseMarker, WORDS[0], WORDS));
});

describe('a trailer', () => {
  const WORDS = ['Babysit-Fix: tool ', 'Babysit-Item: ', 'a,b', ' ', '[skip ci]', 'fixes #1'];
  const id = fc.stringMatching(/^[a-z\d]{1,10}$/);
  const trailers = fc.record({
    causes: fc.array(id, { minLength: 1, maxLength: 3 }),
    finding: id.map(tagOf),
    file: fc.option(textOf(WORDS).map(tagOf), { nil: undefined }),
    askedAt: fc.constantFrom(undefined, 0, 1_800_000_000_000),
  });
  const commits = fc.uniqueArray(trailers, {
    minLength: 1,
    maxLength: 4,
    selector: ({ finding }) => finding,
  });

  test('carries all items on one line, and shows no text of a path', () =>
    holds(
      fc.property(commits, fc.constantFrom('\n', '\r\n'), (all, end) => {
        const line = printTrailer('model', all);
        expect(new Set(parseTrailers(`fix: it${end}${end}${line}${end}`))).toEqual(new Set(all));
        expect(line).toMatch(/^Babysit-Fix: [\w ,/=]+$/);
      }),
    ));

  test('is found only on a line of its own', () =>
    holds(
      fc.property(textOf(WORDS), (message) => {
        expect(parseTrailers(message.replace(/^/gm, '- '))).toEqual([]);
      }),
    ));

  test('never stalls its parser', () => expectNoStall(parseTrailers, WORDS[0], WORDS));
});

describe('settings', () => {
  const KEYS = Object.keys(settingsSchema.shape);
  const WORDS = ['&a ', '*a', '!!binary ', '? ', '{', '}', ', ', '__proto__: ', 'none', '<<: '];
  const text = textOf([...WORDS, 'select: ', 'merge: ', 'max-reruns: ', 'ignore-checks: ']);

  /** Any other error would be shown as an internal one. */
  function read(file: string | null, overrides = {}) {
    try {
      settingsSchema.parse(resolveSettings(file, overrides));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
  }

  test('in any file are valid, or refused in words for a user', () =>
    holds(fc.property(text, (file) => expect(() => read(file)).not.toThrow())));

  test('with any value are valid, or refused in words for a user', () =>
    holds(
      fc.property(fc.constantFrom(...KEYS), fc.oneof(text, fc.json()), (key, value) => {
        expect(() => read(`${key}: ${value}`)).not.toThrow();
        expect(() => read(null, { [key]: value })).not.toThrow();
      }),
    ));

  test.each([
    ['a list that holds itself', 'merge: &a [*a]', {}],
    ['a mapping with its own toString', 'merge: { toString: a }', {}],
    ['a glob that reads as a YAML alias', null, { 'protected-paths': '- *.lock' }],
    ['a bracketed one', null, { 'ignore-checks': '[*lint]' }],
  ])('with %s are no internal error', (_, file, overrides) => {
    expect(() => read(file, overrides)).not.toThrow();
  });

  test('mean the same with a BOM and CRLF', () => {
    const file = 'merge: squash\nignore-checks:\n  - lint\nfix-command: |\n  a\n  b\n';
    const saved = `\ufeff${file.replaceAll('\n', '\r\n')}`;
    expect(resolveSettings(saved, {})).toEqual(resolveSettings(file, {}));
  });
});
