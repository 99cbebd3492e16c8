import { protectedPaths } from '../../guard/protected-paths.js';
import { tryOf } from '../../model/attempt.js';
import type { Repair } from '../../model/repair.js';
import { isLockfile } from '../../text/diff/file-kind.js';
import { listOf } from '../../text/words.js';
import { lfsPaths } from '../checkout/lfs.js';
import { mergeCandidate } from '../inspection.js';
import { withoutScratch } from '../patches/scratch-files.js';
import { type Progress, prPaths, type Work } from '../work.js';
import { type Assignment, repairWithAgent } from './agent-repair.js';
import { lockCommand, regenerateLockfiles } from './lockfiles.js';
import { conflictsIn } from './resolution.js';
import { settle } from './settle.js';

const MAX_NEW_LINES_PER_FILE = 200;

/** Merges the base, and has the agent resolve what conflicts. `progress.tree` becomes the merged tree. */
export async function resolveConflicts(
  work: Work,
  progress: Progress,
  repair: Repair,
): Promise<void> {
  const { checkout, head, base } = work;
  const { item } = repair;
  const { tree: marked, conflicts } = await checkout.merge(head, base);
  const unfit = await whyUnfit(work, marked, conflicts);
  if (unfit) {
    progress.tries.push(tryOf(item, 'agent', 'stuck', { reason: unfit }));
    return;
  }

  const lockfiles = conflicts.filter(isLockfile);
  const sources = conflicts.filter((path) => !isLockfile(path));
  const assignment: Assignment = {
    task: 'resolve-conflicts',
    material: {
      conflicts: sources,
      prCommits: await checkout.subjects(head, base, sources),
      baseCommits: await checkout.subjects(base, head, sources),
    },
    prepare: (tree) => work.trials.forEditing(tree).then(() => null),
    maxChangedLines: () => MAX_NEW_LINES_PER_FILE * conflicts.length,
    async capture(listed, items) {
      const known = await checkout.paths(marked);
      const mayChange = (path: string) =>
        sources.includes(path) || prPaths(work).includes(path) || !known.includes(path);
      const tree = await checkout.capture((path) => !lockfiles.includes(path) && mayChange(path));
      return withoutScratch(work, { from: marked, tree }, listed, items);
    },
    candidate: async (_from, resolved) => {
      const tree = await regenerateLockfiles(work, resolved, lockfiles);
      return mergeCandidate(work, { marked, conflicts }, tree);
    },
  };

  [progress.start, progress.tree, work.judges.hasBase] = [marked, marked, true];
  if (sources.length > 0) return repairWithAgent(work, progress, assignment, [repair]);
  const candidate = await assignment.candidate(marked, marked);
  const note = `Regenerated ${listOf(lockfiles)}.`;
  const fix = { item, tool: 'agent', paths: lockfiles, isRegenerated: true, note } as const;
  const rejection = await settle(work, progress, candidate, [
    { fix, tried: tryOf(item, 'agent', 'fixed') },
  ]);
  if (rejection) progress.tries.push(tryOf(item, 'agent', 'stuck', rejection));
}

/** Returns why these conflicts must be left to a person, or null if the agent may try them. */
async function whyUnfit(
  work: Work,
  marked: string,
  conflicts: readonly string[],
): Promise<string | null> {
  const { checkout } = work;
  const guarded = protectedPaths(
    await checkout.patch(work.head, marked, conflicts),
    work.protectedPaths,
  );
  if (guarded.length > 0) return `${listOf(guarded.map(({ path }) => path))} is protected`;
  const large = await lfsPaths(checkout, marked, conflicts);
  if (large.length > 0) return `Git LFS keeps ${listOf(large)}`;
  const unknown = conflicts.filter((path) => isLockfile(path) && !lockCommand(path));
  if (unknown.length > 0 && work.settings['setup-command'] === null) {
    return `${listOf(unknown)} must be regenerated, and there is no setup-command to do it`;
  }
  for (const path of conflicts.filter((one) => !isLockfile(one))) {
    const text = (await checkout.read(marked, path))?.toString() ?? '';
    if (conflictsIn(text).length === 0) {
      return `${path} is binary, or was moved or deleted on one side`;
    }
  }
  return null;
}
