import { expect, test } from '@jest/globals';
import { claimsIn } from '../../../src/work/facts/claims.js';
import { expectNoStall } from '../../text/hostile-text.js';

const filesIn = (text: string) => claimsIn(text).files.filter(({ certain }) => certain);

function linesIn(text: string) {
  const { files, lines } = claimsIn(text);
  return [...files.map(({ line }) => line), ...lines];
}

test.each([
  ['It is in src/app.js.', 'src/app.js', null],
  ['See `./src/app.js:12`, which closes it.', 'src/app.js', 12],
  ['(src/app.js#L7)', 'src/app.js', 7],
  ['“app.py” does it.', 'app.py', null],
  ["It is src/app.js's job.", 'src/app.js', null],
  ['It is in src/app.js—the caller.', 'src/app.js', null],
  ['The limit is in limits.json.', 'limits.json', null],
])('%s names a file', (text, path, line) => {
  expect(filesIn(text)).toMatchObject([{ path, line }]);
});

test.each([
  'It calls console.log, e.g. on Node.js 20.1.',
  'See https://example.com/docs/app.js.',
  'next.js fills it.',
  'It fills req/res.locals.',
  'It connects to example.com:8080.',
  'It serves /api/data.json.',
])('%s names no file', (text) => {
  expect(filesIn(text)).toEqual([]);
});

test.each(['On Line 900.', 'In src/app.js:1-900.', 'On lines 1 to 900.', 'On lines 1–900.'])(
  '%s names line 900',
  (text) => {
    expect(linesIn(text)).toContain(900);
  },
);

test.each(['abc1234', 'a1'.repeat(20), 'deadbeef', '1234567', 'ABC1234'])(
  '%s is a commit when it is called one',
  (sha) => {
    const { commits } = claimsIn(`Commit ${sha} did that.`);
    expect(commits.map((commit) => commit.toLowerCase())).toEqual([sha.toLowerCase()]);
  },
);

test.each([
  'The page was defaced.',
  'It waits 3600000 ms.',
  'The key is ed25519.',
  'The checksum is 9f86d081884c.',
])('%s names no commit', (text) => {
  expect(claimsIn(text).commits).toEqual([]);
});

test('no text stalls it', () => {
  expectNoStall(claimsIn, '', ['a.', 'a/', 'line ', 'commit ', 'a1']);
});

test.each([
  ['See app/(shop)/users/[id]/page.tsx.', 'app/(shop)/users/[id]/page.tsx', null],
  ['Changed the rate to 20, as src/tax.test.js expects.', 'src/tax.test.js', null],
  ['Fixed the rate so that src/tax.test.js passes.', 'src/tax.test.js', null],
  ['Added a guard to src/tax.js.', 'src/tax.js', 'changed'],
  ['`src/tax.js` now rounds.', 'src/tax.js', 'changed'],
  ['Fixed src/tax.test.js by correcting the rate.', 'src/tax.test.js', null],
  ['Changed the rate and left src/cart.js alone.', 'src/cart.js', null],
  ['Changed the rate to the value documented in README.md.', 'README.md', null],
  ['Added a check before src/cart.js calls it.', 'src/cart.js', null],
  ['Changed the import to ../src/util.ts.', 'src/util.ts', null],
  ['It came from /home/runner/work/shop/shop/src/tax.js:3.', 'src/tax.js', null],
  ['This is not needed, src/tax.js validates it.', 'src/tax.js', null],
  ['Added a fallback when config.json is missing.', 'config.json', 'absent'],
  ['Removed the unused import in src/cart.js.', 'src/cart.js', 'changed'],
  ['Added a test for the rate in src/tax.test.js.', 'src/tax.test.js', 'changed'],
  ['Deleted src/cart.js.', 'src/cart.js', 'removed'],
  ['There is no src/rates.js.', 'src/rates.js', 'absent'],
])('what %s says of its file', (text, path, said) => {
  expect(filesIn(text)).toMatchObject([{ path, said }]);
});

test.each(['Await `result.json()`.', 'It runs every *.test.js.'])('%s names no file', (text) => {
  expect(filesIn(text)).toEqual([]);
});
