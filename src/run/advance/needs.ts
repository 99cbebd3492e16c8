import type { Clone } from '../../work/checkout/clone.js';
import type { NeedTable } from '../meet.js';
import { readingNeeds } from '../needs.js';
import { Observer } from '../sweep/observer.js';
import type { ReadPr } from './read-pr.js';

/** The needs that an advance meets by reading: those of a sweep, and those that take a clone. */
export function advanceNeeds({
  host,
  settings,
  pr,
  clone,
}: ReadPr & { clone: () => Promise<Clone> }): NeedTable {
  const needs = readingNeeds(host, settings, pr.snapshot.repo.defaultBranch);
  return {
    ...needs,
    standing: ({ number }) => new Observer(host, settings, needs, pr.reader).summaryOf(number),
    async 'commit-guard'(args) {
      const { guardCommit } = await import('../../work/guard-commit.js');
      return guardCommit(await clone(), { ...args, secrets: host.secrets });
    },
    'clean-merge': async (args) => (await clone()).isCleanMerge(args, pr.snapshot.base.sha),
    conflicts: async ({ head, other }) => (await (await clone()).merge(head, other)).conflicts,
  };
}
