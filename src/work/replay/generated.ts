import { dirname } from 'node:path/posix';
import { protectedPaths } from '../../guard/protected-paths.js';
import type { FilePatch } from '../../model/patch.js';
import { digest } from '../../text/digest.js';
import { ownPaths, type Work } from '../work.js';

/**
 * Adds to `tree` the tracked files that a command has rewritten in `left`. `again` runs the command on
 * the base. A file that it rewrites there too is left out, unless the PR touches that file and the
 * two rewrites differ.
 */
export async function withRewritten(
  work: Work,
  { tree, left }: { tree: string; left: string },
  again: (base: string) => Promise<string>,
): Promise<string> {
  const { checkout, trials } = work;
  if (left === tree) return tree;
  const rewritten = await checkout.patch(tree, left);
  const guarded = protectedPaths(rewritten, work.protectedPaths).map(({ path }) => path);
  const base = await trials.treeOf(work.base);
  const onBase = await checkout.patch(base, await again(base));
  const own = await ownPaths(work, tree);
  // A version stamp replaces the same line with another text in each run.
  const linesOf = ({ added, removed }: FilePatch) =>
    digest((removed.length > 0 ? removed : added).map(({ text }) => text));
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
  const isReplaced = (path: string) => written.includes(dirname(path)) && dirname(path) !== '.';
  const kept = changed.flatMap(({ path, change }) =>
    change !== 'deleted' || isReplaced(path) ? path : [],
  );
  return checkout.graft(tree, left, kept);
}
