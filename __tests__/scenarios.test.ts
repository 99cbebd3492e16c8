import { relative } from 'node:path';
import { expect, test } from '@jest/globals';
import { scenarioFiles, SCENARIOS } from './github-sim/scenario/find.js';
import { play } from './github-sim/scenario/play.js';

const scenarios = scenarioFiles(SCENARIOS).map((file) => [relative(SCENARIOS, file), file]);

test.each(scenarios)('%s', async (_, file) => {
  const { error, misses } = await play(file);
  expect({ error, misses }).toEqual({ error: undefined, misses: [] });
});
