import { expect, test } from '@jest/globals';
import {
  HARMLESS_HISTORIES,
  type History,
  historyOf,
  READ_AS_HARMLESS,
  READING_HISTORIES,
  readingHistoryOf,
  SHORT_HISTORIES,
  stepByStep,
} from './histories.js';
import { playHistory } from './play-history.js';

/** Gives whether it ended in a merge. */
async function expectPromisesKept(history: History) {
  const { merged, broken, steps } = await playHistory(history);
  expect(broken.length > 0 && { broken, steps: JSON.stringify(steps) }).toBe(false);
  return merged;
}

/** One test for each seed, so that a failure can be played again by its name. */
export function testInterleavings(firstSeed: number, lastSeed: number) {
  let merges = 0;
  for (let seed = firstSeed; seed <= lastSeed; seed++)
    test(`interleaving ${seed} keeps the promises and comes to rest`, async () => {
      if (await expectPromisesKept(historyOf(seed))) merges++;
    });

  test('enough of these histories end in a merge for the oracle to judge', () => {
    expect(merges).toBeGreaterThanOrEqual((lastSeed - firstSeed + 1) / 3);
  });
}

/** Every other history has no journal. */
export function testWaking(firstSeed: number, lastSeed: number) {
  for (let seed = firstSeed; seed <= lastSeed; seed++) {
    const journal = seed % 2 === 0 ? 'none' : undefined;
    test(`a sweep foresees each write of history ${seed}, journal ${journal ?? 'kept'}`, async () => {
      await expectPromisesKept({ ...stepByStep(historyOf(seed)), journal });
    });
  }
}

export function testReadings(firstSeed: number, lastSeed: number) {
  for (const history of READING_HISTORIES)
    test(`the promises are kept with a ${history.agent} agent when ${history.steps.join(', ')}`, async () => {
      await expectPromisesKept(history);
    });
  for (const history of READ_AS_HARMLESS)
    test(`it merges with no command though ${history.steps.join(', ')}`, async () => {
      expect(await expectPromisesKept(history)).toBe(true);
    });
  for (let seed = firstSeed; seed <= lastSeed; seed++)
    test(`interleaving ${seed} with readings keeps the promises`, async () => {
      await expectPromisesKept(readingHistoryOf(seed));
    });
}

export function testShortHistories() {
  for (const history of SHORT_HISTORIES)
    test(`the promises are kept${history.fork ? ' on a fork' : ''} when ${history.steps.join(', ')}`, async () => {
      await expectPromisesKept(history);
    });
  for (const history of HARMLESS_HISTORIES)
    test(`it merges though ${history.steps.join(', ')}`, async () => {
      expect(await expectPromisesKept(history)).toBe(true);
    });
}
