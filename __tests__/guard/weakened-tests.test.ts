import { describe, expect, test } from '@jest/globals';
import { FRAMEWORKS } from './frameworks.js';
import { judge } from './judge.js';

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

  test('only holds the deletion of a test that is not the failing one', async () => {
    expect(await verdict(file({ rate }), original, failing)).toMatch('hold: deletes');
  });
});
