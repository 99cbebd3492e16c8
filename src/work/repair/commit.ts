import type { PreparedRepair, Try } from '../../model/attempt.js';
import type { PreparedCommit } from '../../model/repair.js';
import { isLockfile } from '../../text/diff/file-kind.js';
import { commitMessage, fixSummary, type Fix } from '../../report/commit-message.js';
import { ownShare } from './conflict.js';
import { hazardIn } from './vet.js';
import type { Work } from '../work.js';

export async function prepare(
  { bench, checkout, snapshot }: Work,
  {
    from,
    tree,
    merged,
    fixes,
    tries,
    isHeld,
  }: {
    from: string;
    tree: string;
    merged: string | null;
    fixes: readonly Fix[];
    tries: readonly Try[];
    isHeld?: boolean;
  },
): Promise<PreparedRepair> {
  const { settings, secrets } = bench.options;
  const summaries = new Map(fixes.map((fix) => [fix.item.id, fixSummary(fix)]));
  return {
    head: snapshot.head.sha,
    merged,
    tree,
    patch: await checkout.exportPatch(from, tree),
    message: commitMessage(fixes, { signOff: settings['sign-off'], secrets, isHeld }),
    fixes: tries.map((tried) => ({ ...tried, summary: summaries.get(tried.item) })),
  };
}

/** Makes the commit from the data alone, and guards it once more. */
export async function commitRepair(
  work: Work,
  { head, merged, patch, tree, message }: PreparedRepair,
): Promise<PreparedCommit | { refusal: string }> {
  const { checkout } = work;
  const merge = merged === null ? null : await checkout.merge(head, merged);
  const from = merge?.tree ?? head;
  if ((await checkout.importPatch(from, patch)) !== tree) {
    return { refusal: 'the patch does not lead to what was verified' };
  }
  const files = await checkout.patch(head, tree, merge?.conflicts);
  const sources = merge?.conflicts.filter((path) => !isLockfile(path)) ?? [];
  const own = merge ? (await ownShare(work, { marked: from, tree }, sources)).patch : files;
  const refusal = await hazardIn(work, { from, tree, patch: own });
  if (refusal) return { refusal };
  const parents = merged === null ? [head] : [head, merged];
  const sha = await checkout.commit(tree, parents, message);
  return {
    sha,
    tree,
    parents,
    message,
    files,
    diff: await checkout.diff(head, tree, merge?.conflicts),
  };
}
