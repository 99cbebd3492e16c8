import { expect, test } from '@jest/globals';
import { parsePrReference } from '../../src/github/address.js';
import { expectNoStall } from '../text/hostile-text.js';

test.each(['12', '#12', ' #12\r\n'])('%j is a PR of this repository', (typed) => {
  expect(parsePrReference(typed)).toEqual({ repo: null, number: 12 });
});

test.each([
  'acme/widgets.js#12',
  'github.com/acme/widgets.js/pull/12',
  'https://github.com/acme/widgets.js/pull/12/',
  'https://github.com/acme/widgets.js/pull/12/files?w=1',
  'https://github.com/acme/widgets.js/pull/12#discussion_r34',
  'https://github.com/acme/widgets.js/pull/12.diff',
  'https://api.github.com/repos/acme/widgets.js/pulls/12',
  'https://git.example:8443/api/v3/repos/acme/widgets.js/pulls/12',
])('%s names its repository', (typed) => {
  expect(parsePrReference(typed)).toEqual({
    repo: { owner: 'acme', name: 'widgets.js' },
    number: 12,
  });
});

test.each([
  '0',
  '-1',
  '1.5',
  '12, 13',
  '99999999999',
  'feature-12',
  'https://github.com/acme/widgets/issues/12',
  'https://github.com/acme/widgets/pull/12abc',
])('%j is refused by name', (typed) => {
  expect(() => parsePrReference(typed)).toThrow(`pr: "${typed}" is not a pull request.`);
});

test('no text stalls it', () => {
  const refuses = (text: string) => expect(() => parsePrReference(text)).toThrow();
  expectNoStall(refuses, 'https://', ['/', 'a/', '/repos', '#']);
});
