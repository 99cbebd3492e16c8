import { expect } from '@jest/globals';
import fc from 'fast-check';

const COMMENT_CHARACTERS = 65_536;
/** Of processor time, which a busy machine does not stretch. The quadratic cases take from several seconds to minutes. */
const STALL_MILLISECONDS = 2_500;

const MARKUP = [
  ...['\n', '\r\n', '\n\n', ' ', '    ', '\t', '>', '> ', '- ', '1. ', '# ', '*', '**', '_', '['],
  ...[']', '(', '`', '\\``', '```', '<', '<!--', '-->', '<code>', '---', 'a', '1', ':', '.', '"'],
];

export const SEEDED = { seed: 20261225, numRuns: 300 };

export function textOf(words: string[]) {
  const piece = fc.oneof(
    fc.constantFrom(...MARKUP),
    fc.constantFrom(...words),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  return fc.array(piece, { maxLength: 60, size: 'max' }).map((pieces) => pieces.join(''));
}

/** Floods `read` with each piece, and with random pairs, behind an opening that gets it to parse. */
export function expectNoStall(read: (text: string) => unknown, opening: string, words: string[]) {
  const pieces = [...MARKUP, ...words];
  const pair = fc.tuple(fc.constantFrom(...pieces), fc.constantFrom(...pieces));
  const pairs = fc.sample(pair, { ...SEEDED, numRuns: 10 }).map((both) => both.join(''));
  const stalled = [...pieces, ...pairs].filter((unit) => {
    const text = `${opening}${unit.repeat(COMMENT_CHARACTERS / unit.length)}x`;
    const start = process.cpuUsage();
    read(text);
    return process.cpuUsage(start).user / 1000 > STALL_MILLISECONDS;
  });
  expect(stalled).toEqual([]);
}
