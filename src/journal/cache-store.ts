import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import type { Store } from './store.js';

export function cacheStore(job: { readonly temp: string }): Store {
  // The path is part of an entry's version, and only the relative one is the same on every runner.
  const pathOf = (name: string) => relative('.', join(job.temp, 'babysit-cache', name));
  // The separator keeps PR 1 from matching PR 12.
  const prefixOf = (name: string) => `${name}--`;
  return {
    async *copies(name) {
      const { restoreCache } = await import('@actions/cache');
      await rm(pathOf(name), { force: true });
      const key = await restoreCache([pathOf(name)], prefixOf(name), [prefixOf(name)]);
      if (key !== undefined) yield await readFile(pathOf(name), 'utf8').catch(() => '');
    },

    async save(name, text) {
      const { saveCache } = await import('@actions/cache');
      await mkdir(dirname(pathOf(name)), { recursive: true });
      await writeFile(pathOf(name), text);
      // Entries cannot be changed, and a refusal is only told by this number.
      if ((await saveCache([pathOf(name)], prefixOf(name) + randomUUID())) === -1) {
        throw new Error(
          'The cache refused it. Under workflow_run and issue_comment the job needs "cache-mode: write".',
        );
      }
    },
  };
}
