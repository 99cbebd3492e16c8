import { join, relative } from 'node:path';
import { expect, test } from '@jest/globals';
import type { StepRunner } from '../driver/runner.js';
import { scenarioFiles, SCENARIOS } from './find.js';
import { play } from './play.js';

const names = scenarioFiles(SCENARIOS).map((file) => relative(SCENARIOS, file));

const holds = (action?: StepRunner) => async (name: string) => {
  const { error, misses } = await play(join(SCENARIOS, name), { action });
  expect({ error, misses }).toEqual({ error: undefined, misses: [] });
};

/** One test for each scenario. Their time goes to other processes, so they overlap. */
export function testBundle() {
  test.concurrent.each(names)('%s', holds());
}

/** As many as Jest has workers: each file pays for loading the source, and workers cannot share a file. */
const PARTS = 3;

/** One test for each scenario in a part of them. They borrow this process, so they take turns. */
export function testPart(part: number, action: StepRunner) {
  test.each(names.filter((_, index) => index % PARTS === part - 1))('%s', holds(action));
}
