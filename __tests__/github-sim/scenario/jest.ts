import { join, relative } from 'node:path';
import { expect, test } from '@jest/globals';
import { scenarioFiles, SCENARIOS } from './find.js';
import { play } from './play.js';

/** One test for each scenario in these folders. Their time goes to other processes, so they overlap. */
export function testScenarios(...folders: string[]) {
  const files = folders.flatMap((folder) => scenarioFiles(join(SCENARIOS, folder)));
  test.concurrent.each(files.map((file) => [relative(SCENARIOS, file), file]))(
    '%s',
    async (_, file) => {
      const { error, misses } = await play(file);
      expect({ error, misses }).toEqual({ error: undefined, misses: [] });
    },
  );
}
