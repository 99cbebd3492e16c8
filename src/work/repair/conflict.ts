import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FilePatch } from '../../model/patch.js';
import type { Repair } from '../../model/repair.js';
import { isLockfile } from '../../text/diff/file-kind.js';
import { resolutionPatch } from './resolution.js';
import { listOf } from '../../text/words.js';
import { repairWithAgent, type Assignment } from './agent-repair.js';
import { lfsPaths } from '../checkout/lfs.js';
import { protectedPaths } from '../../guard/protected-paths.js';
import { Obstructed } from '../obstructed.js';
import { settle } from './settle.js';
import type { Candidate } from './vet.js';
import { tryOf, type Progress, type Work } from '../work.js';
import { setupFailed } from '../workbench.js';

const MAX_NEW_LINES_PER_FILE = 200;

/** Merges the base, and has the agent resolve what conflicts. `progress.tree` becomes the merged tree. */
export async function resolveConflicts(
  work: Work,
  progress: Progress,
  repair: Repair,
): Promise<void> {
  const { checkout, snapshot } = work;
  const { item } = repair;
  const [head, base] = [snapshot.head.sha, snapshot.base.sha];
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
    prepare: (tree) => checkout.restore(tree).then(() => null),
    maxChangedLines: () => MAX_NEW_LINES_PER_FILE * conflicts.length,
    capture: () => checkout.capture((path) => sources.includes(path)),
    candidate: async (from, resolved) => {
      const tree = await regenerate(work, resolved, lockfiles);
      const share = await ownShare(work, { marked, tree }, sources);
      return { from, tree, ...share, parents: [head, base] };
    },
  };

  progress.tree = marked;
  if (sources.length > 0) return repairWithAgent(work, progress, assignment, [repair]);
  const candidate = await assignment.candidate(marked, marked);
  const fix = {
    item,
    tool: 'agent',
    paths: lockfiles,
    isRegenerated: true,
    note: `Regenerated ${listOf(lockfiles)}.`,
  } as const;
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
  const { checkout, bench, snapshot } = work;
  const guarded = protectedPaths(
    await checkout.patch(snapshot.head.sha, marked, conflicts),
    work.protectedPaths,
  );
  if (guarded.length > 0) return `${listOf(guarded.map(({ path }) => path))} is protected`;
  const large = await lfsPaths(checkout, marked, conflicts);
  if (large.length > 0) return `Git LFS keeps ${listOf(large)}`;
  const lockfiles = conflicts.filter(isLockfile);
  if (lockfiles.length > 0 && bench.options.settings['setup-command'] === null) {
    return `${listOf(lockfiles)} must be regenerated, and there is no setup-command to do it`;
  }
  for (const path of conflicts.filter((one) => !isLockfile(one))) {
    const text = (await checkout.read(marked, path))?.toString() ?? '';
    if (!/^<{7,} pr/m.test(text)) return `${path} is binary, or was moved or deleted on one side`;
  }
  return null;
}

/** Starts each lockfile from the base's, and has `setup-command` bring the PR's changes back in. */
async function regenerate(
  { bench, checkout, snapshot }: Work,
  tree: string,
  lockfiles: readonly string[],
): Promise<string> {
  if (lockfiles.length === 0) return tree;
  await checkout.restore(tree);
  for (const path of lockfiles) {
    const theirs = await checkout.read(snapshot.base.sha, path);
    if (!theirs || !(await checkout.read(tree, path))) throw notRegenerated(path);
    await writeFile(join(checkout.folder, path), theirs);
  }
  const setup = await bench.runSetup();
  if (!setup.passed) throw setupFailed(setup);
  const regenerated = await checkout.capture((path) => lockfiles.includes(path));
  const changed = (await checkout.changes(snapshot.base.sha, regenerated)).map(({ path }) => path);
  const untouched = lockfiles.find((path) => !changed.includes(path));
  if (untouched) throw notRegenerated(untouched);
  return regenerated;
}

function notRegenerated(path: string): Obstructed {
  return new Obstructed('setup', `${path} conflicts, and setup-command does not regenerate it.`);
}

/** Returns only the lines that the resolution wrote, so the guard ignores what either side brings. */
export async function ownShare(
  { checkout }: Work,
  trees: { marked: string; tree: string },
  paths: readonly string[],
): Promise<Pick<Candidate, 'patch' | 'flaw'>> {
  const patch: FilePatch[] = [];
  for (const path of paths) {
    const marked = await checkout.read(trees.marked, path);
    const resolved = await checkout.read(trees.tree, path);
    if (!marked || !resolved) return { patch, flaw: `it removed ${path}, which both sides keep` };
    patch.push({
      path,
      change: 'modified',
      mode: '100644',
      binary: false,
      ...resolutionPatch(marked.toString(), resolved.toString()),
    });
  }
  return { patch };
}
