import { expect, test } from '@jest/globals';
import { checkingSide } from '../../src/guard/checking-side.js';
import { changeOf } from './judge.js';

function checkingSideOf(before, after) {
  const { patch, versions } = changeOf(before, after);
  return checkingSide(patch, versions, { command: 'cargo test', data: [] });
}

const source = (value) => `pub fn answer() -> u32 {\n    ${value}\n}\n`;
const tests = (value) =>
  `#[cfg(test)]\nmod tests {\n    #[test]\n    fn answers() {\n        assert_eq!(super::answer(), ${value});\n    }\n}\n`;
const crate = (...parts) => ({ 'src/lib.rs': parts.join('') });

test("puts Rust's old inline tests under the new source", async () => {
  const found = await checkingSideOf(crate(source(41), tests(42)), crate(source(40), tests(40)));
  expect(found.map(({ withOldTests }) => withOldTests)).toEqual([`${source(40)}\n\n${tests(42)}`]);
});

test('puts inline tests back that the patch deletes', async () => {
  const found = await checkingSideOf(crate(source(41), tests(42)), crate(source(41)));
  expect(found.map(({ withOldTests }) => withOldTests)).toEqual([`${source(41)}\n${tests(42)}`]);
});

test.each([
  ['leaves the inline tests alone', crate(source(41), tests(42))],
  ['adds the first inline tests', crate(source(41))],
])('takes a Rust file for source when the patch %s', async (_, before) => {
  expect(await checkingSideOf(before, crate(source(42), tests(42)))).toEqual([]);
});
