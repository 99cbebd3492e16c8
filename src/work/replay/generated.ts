import { dirname } from 'node:path/posix';
import { protectedPaths } from '../../guard/protected-paths.js';
import type { FilePatch } from '../../model/patch.js';
import { digest } from '../../text/digest.js';
import { prPaths, type Work } from '../work.js';

/** Runs one command on a tree, and gives the tree that it leaves. */
export type Rewrite = (tree: string) => Promise<string>;

/**
 * Adds to a tree the tracked files that a command has rewritten. What the same command changes on the base
 * too is not the PR's doing. Such a file is left alone, unless the PR has it and the change is another one.
 */
export async function withRewritten(
  work: Work,
  { tree, left }: { tree: string; left: string },
  again: Rewrite,
): Promise<string> {
  const { checkout, trials } = work;
  if (left === tree) return tree;
  const rewritten = await checkout.patch(tree, left);
  const guarded = protectedPaths(rewritten, work.protectedPaths).map(({ path }) => path);
  const base = await trials.treeOf(work.base);
  const onBase = await checkout.patch(base, await again(base));
  const own = [
    ...prPaths(work),
    ...(await checkout.changes(work.head, tree)).map(({ path }) => path),
  ];
  const linesOf = ({ added, removed }: FilePatch) =>
    digest([added, removed].map((lines) => lines.map(({ text }) => text)));
  const isUsual = (file: FilePatch) =>
    onBase.some(
      (other) =>
        other.path === file.path && (!own.includes(file.path) || linesOf(other) === linesOf(file)),
    );
  const changed = rewritten.filter((file) => !guarded.includes(file.path) && !isUsual(file));
  // A build replaces its old chunks with new ones. A job that only deletes, as to test an installed package, generates nothing.
  const written = changed
    .filter(({ change }) => change !== 'deleted')
    .map(({ path }) => dirname(path));
  const kept = changed.filter(
    ({ path, change }) =>
      change !== 'deleted' || (written.includes(dirname(path)) && dirname(path) !== '.'),
  );
  return checkout.graft(
    tree,
    left,
    kept.map(({ path }) => path),
  );
}
