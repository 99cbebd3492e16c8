import { appendFileSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { z } from 'zod';
import type { GitHub } from '../github/client.js';
import { artifactStore } from '../journal/artifact-store.js';
import { cacheStore } from '../journal/cache-store.js';
import { noStore, type Store } from '../journal/store.js';
import { type Settings, settingsSchema } from '../model/settings.js';
import type { Host } from '../run/host.js';
import type { Runner } from './environment.js';

/** The first line of the file `unsaved`. The journal's own lines follow. */
const unsavedSchema = z.object({ journal: settingsSchema.shape.journal, name: z.string() });

/** The job's stores. A journal is also kept in the file `unsaved` until it is saved, for the post step. */
export function jobStores(
  github: GitHub,
  runner: Runner,
  unsaved: string,
): Pick<Host, 'storeFor' | 'onJournalChange'> & { saveUnsaved: () => Promise<void> } {
  const stores = {
    none: noStore,
    cache: cacheStore,
    artifact: artifactStore({
      github,
      job: {
        ...runner,
        async upload(name, files, folder, retentionDays) {
          // Loading this library doubles the start-up time, which an idle run should not pay.
          const { default: client } = await import('@actions/artifact');
          return client.uploadArtifact(name, files, folder, { retentionDays });
        },
      },
      isOwnWorkflow: (path) => path === runner.workflow,
    }),
  };
  const choose = (journal: Settings['journal']): Store =>
    stores[journal === 'auto' ? (runner.enterpriseServer ? 'cache' : 'artifact') : journal];
  let chosen: Settings['journal'] = 'none';
  let unsavedName: string | undefined;

  return {
    storeFor({ journal }) {
      chosen = journal;
      const store = choose(journal);
      return {
        copies: (name, provenance) => store.copies(name, provenance),
        save: (name, text, days) =>
          store.save(name, text, days).finally(() => {
            if (name === unsavedName) rmSync(unsaved, { force: true });
          }),
      };
    },
    onJournalChange(name, { text, isWhole }) {
      unsavedName = name;
      if (!isWhole) {
        appendFileSync(unsaved, text);
        return;
      }
      // A run can be cancelled at any moment, so the file is replaced by an atomic rename.
      writeFileSync(`${unsaved}.new`, `${JSON.stringify({ journal: chosen, name })}\n${text}`);
      renameSync(`${unsaved}.new`, unsaved);
    },
    async saveUnsaved() {
      // What follows the last line end is a line that the cancellation cut short.
      const [first = '', ...lines] = readFileSync(unsaved, 'utf8').split('\n').slice(0, -1);
      const { journal, name } = unsavedSchema.parse(JSON.parse(first));
      await choose(journal).save(name, `${lines.join('\n')}\n`);
    },
  };
}
