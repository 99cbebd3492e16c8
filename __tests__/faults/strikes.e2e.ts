import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { SEEDED } from '../text/hostile-text.js';
import { STORIES } from './stories.js';
import { play, strikesOn, testStrikes } from './strikes.js';
import { kindsOfWrite } from './write-kinds.js';

const tellings = [];
for (const story of STORIES) tellings.push({ story, ...(await play(story)) });

test.each(tellings)('$story.name: unstruck, it makes each write once', ({ story, ...told }) => {
  expect(told).toMatchObject({ broken: [] });
  expect(told.writes).toEqual(story.writes);
});

test('the stories use every kind of write', () => {
  const performed = tellings.flatMap(({ runs }) =>
    runs.flatMap((run) => run.result?.performed ?? []),
  );
  const used = new Set(performed.map(({ effect }) => effect.write.kind));
  expect(used).toEqual(new Set(kindsOfWrite()));
});

const sampleOf = <T>(all: T[], size: number) =>
  fc.sample(fc.subarray(all, { minLength: size, maxLength: size }), { ...SEEDED, numRuns: 1 })[0];
const strikes = tellings.flatMap((told) => strikesOn(told.story, told));
const writes = strikes.filter(({ isWrite }) => isWrite);
const reads = strikes.filter(({ isWrite }) => !isWrite);

testStrikes([...sampleOf(writes, 3), ...sampleOf(reads, 1)]);
