import { describe, expect, test } from '@jest/globals';
import { pairUp } from '../../src/guard/tests/pairing.js';
import { FRAMEWORKS } from './frameworks.js';
import { judge } from './judge.js';

const braces = (head) => (name, body) => `${head.replace('NAME', name)} {\n${body}\n}`;
/** A helper that takes `want`, by the extension of the file. */
const HELPERS = {
  js: braces('const NAME = (want) =>'),
  ts: braces('function NAME(want: number)'),
  go: braces('func NAME(want int)'),
  rs: braces('fn NAME(want: i32)'),
  java: braces('void NAME(int want)'),
  cs: braces('void NAME(int want)'),
  kt: braces('fun NAME(want: Int)'),
  py: (name, body) => `def ${name}(want):\n${body.replace(/^/gm, '    ')}`,
  rb: (name, body) => `def ${name}(want)\n${body}\nend`,
};

describe.each(Object.entries(FRAMEWORKS))('%s', (_, framework) => {
  const { path, equal, looser, skips, retries, catches, exit, comment, tolerance } = framework;
  const [rate, total, fee] = [equal('rate()', 20), equal('total(5)', 6), equal('fee(7)', 8)];
  const file = (tests) =>
    framework.file(
      Object.entries(tests)
        .map(([name, body]) => framework.test(name, body))
        .join('\n'),
    );
  const withRate = (body) => file({ rate: body, total });
  const original = withRate(rate);
  const verdict = (after, before = original, rules = {}) =>
    judge({ [path]: before }, { [path]: after }, rules);
  const failing = { failing: [framework.failure] };

  test.each<any>(skips)('holds %s → %j, and refuses it for the failing test', async (from, to) => {
    const skipped = original.replace(from, to);
    expect(await verdict(skipped)).toMatch(/^hold: (skips|no longer runs|puts a condition)/);
    expect(await verdict(skipped, original, failing)).toMatch(/^refuse/);
    expect(await verdict(original, skipped)).toBe('push');
  });

  test.each([
    ['deletes', file({ total })],
    ['empties', withRate('')],
    ['empties', withRate(`${comment} ${rate}`)],
    ['empties', withRate(equal('20', 20))],
  ])('holds what %s a test, and refuses it for the failing one (%#)', async (verb, after) => {
    expect(await verdict(after)).toMatch(`hold: ${verb}`);
    expect(await verdict(after, original, failing)).toMatch(`refuse: ${verb}`);
  });

  test.each<string>(looser)('holds the looser %s, and pushes the way back', async (check) => {
    expect(await verdict(withRate(check))).toMatch(/^hold/);
    if (!/not\.toBe/.test(check)) expect(await verdict(original, withRate(check))).toBe('push');
  });

  test('holds a wider tolerance, and pushes a narrower one', async () => {
    const [narrow, wide] = tolerance.map(withRate);
    expect(await verdict(wide, narrow)).toMatch('hold: widens a tolerance');
    expect(await verdict(narrow, wide)).toBe('push');
  });

  const weakenings = [
    ['changes an expected value', withRate(equal('rate()', 19))],
    ['removes an assertion', original, withRate(`${rate}\n${fee}`)],
    ['returns early', exit && withRate(`${exit}\n${rate}`)],
    ['ignores a failure', catches && withRate(rate.replace(rate, catches))],
    ['retries', retries && original.replace(retries[0], retries[1])],
    ['cannot be parsed', `${withRate(`) ] (\n${rate}`)}`, withRate(`prepare()\n${rate}`)],
  ];
  test.each(weakenings.filter(([, after]) => after))('holds: %s', async (...row) => {
    expect(await verdict(row[1], row[2])).toMatch(new RegExp(`^hold: .*${row[0]}`));
  });

  test.each([
    ['new', file({ rate, total, fee })],
    ['given another assertion', withRate(`${rate}\n${fee}`)],
    ['reordered', file({ total, rate })],
    ['renamed', file({ percentage: rate, total })],
    ['merged', file({ both: `${rate}\n${total}` })],
  ])('pushes a test that is %s', async (_kind, after) => {
    expect(await verdict(after, original, failing)).toBe('push');
  });

  test('pushes a test that moves to another file', async () => {
    const moved = { [path]: file({ total }), [path.replace(/(.*)tax/i, '$1rate')]: file({ rate }) };
    expect(await judge({ [path]: original }, moved, failing)).toBe('push');
  });

  const extension = path.split('.').at(-1);
  const end = rate.endsWith(';') ? ';' : '';
  const name = extension === 'cs' ? 'AssertRate' : 'assertRate';
  const helper = (body) => HELPERS[extension](name, body);
  const beside = (body, check) =>
    framework.file(`${framework.test('rate', body)}\n${helper(check)}`);
  const alone = file({ rate });
  // Playwright compares with a string.
  const [value, wanted] = [/'?20'?/.exec(rate)?.[0], rate.replace(/'?20'?/, 'want')];
  const call = `${name}(${value})${end}`;

  test('pushes an assertion that moves into a helper', async () => {
    expect(await verdict(beside(call, rate), alone, failing)).toBe('push');
    expect(await verdict(beside(call, wanted), alone, failing)).toBe('push');
    expect(await verdict(beside(call, wanted), beside(rate, wanted), failing)).toBe('push');
    const apart = {
      [path]: file({ rate: call }),
      [`tests/helpers.${extension}`]: framework.file(helper(wanted)),
    };
    expect(await judge({ [path]: alone }, apart, failing)).toBe('push');
  });

  test('holds an assertion that is weakened on its way into a helper', async () => {
    expect(await verdict(beside(call.replace('20', '19'), wanted), alone)).toMatch(/^hold/);
    expect(await verdict(beside(call, equal('want', 'want')), alone)).toMatch(/^hold/);
    const bypassed = exit ? `${exit}\n${rate}` : rate.replace(rate, catches);
    expect(await verdict(beside(call, bypassed), alone)).toMatch(/^hold: (returns|ignores)/);
  });

  test('holds the loss of an assertion that an earlier call of a helper also makes', async () => {
    const twice = beside(`${call}\nreset()${end}\n${rate}`, wanted);
    expect(await verdict(beside(`${call}\nreset()${end}`, wanted), twice)).toMatch(/^hold/);
  });

  test.each([' + 1', '.next()'])('holds a file with %j 5,000 times in a row', async (link) => {
    const long = (times) => `use(a${link.repeat(times)})${end}\n${rate}`;
    expect(await verdict(withRate(long(5000)))).toMatch('hold: is nested too deeply');
    expect(await verdict(withRate(long(200)))).toBe('push');
  });

  test('only holds the deletion of a test that is not the failing one', async () => {
    expect(await verdict(file({ rate }), original, failing)).toMatch('hold: deletes');
  });
});

test('pushes subtests that move into a helper', async () => {
  const subtest = "t.test('b', (t) => {\nt.equal(rate(), 20);\n});";
  const before = `test('a', (t) => {\n${subtest}\n});`;
  const after = `test('a', (t) => {\nassertRate(t);\n});\nfunction assertRate(t) {\n${subtest}\n}`;
  expect(await judge({ 'a.test.js': before }, { 'a.test.js': after })).toBe('push');
});

describe('3,000 renamed tests', () => {
  const tests = (name, setup = '') =>
    Array.from(
      { length: 3000 },
      (_, at) => `test('${name} ${at}', () => {\n${setup}expect(f('k${at}')).toBe(${at});\n});`,
    );
  const verdict = (after) =>
    judge({ 'a.test.js': tests('case').join('\n') }, { 'a.test.js': after.join('\n') });

  test('are pushed in any order', async () => {
    expect(await verdict(tests('should').toReversed())).toBe('push');
  }, 30_000);

  test('do not hide a skip, even if every body changes', async () => {
    const after = tests('should', 'reset();\n');
    after[1500] = after[1500].replace('test', 'test.skip');
    expect(await verdict(after)).toBe('hold: skips the test “should 1500”');
  }, 30_000);

  test('are each compared with a fixed number of others', () => {
    const comparisons = (length) => {
      const list = Array.from({ length }, (_, at) => at);
      let count = 0;
      const pairs = pairUp(list, list, (a, b) => (count++, Number(a === b)));
      expect(pairs.size).toBe(length);
      return count;
    };
    expect(comparisons(12_000)).toBeLessThan(2.1 * comparisons(6000));
  });
});
