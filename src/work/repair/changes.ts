import type { Proof } from '../../model/proof.js';
import type { Item } from '../../model/repair.js';
import type { Change } from '../../model/work.js';
import { reasonsOf } from '../inspection.js';
import { type Verified, verify } from '../replay/verify.js';
import type { Held, Progress, Work } from '../work.js';

/** Joins the held changes into one patch on top of what is about to be pushed. A change that no longer applies is left out. */
export async function heldChange(work: Work, progress: Progress): Promise<Change | undefined> {
  const { checkout } = work;
  const from = progress.tree;
  let tree = from;
  const parts = [];
  for (const part of progress.held) {
    const joined = await checkout
      .importPatch(tree, await checkout.exportPatch(part.from, part.tree))
      .catch(() => null);
    if (joined) parts.push(part);
    tree = joined ?? tree;
  }
  const fixes = parts.flatMap((part) => part.fixes);
  if (fixes.length === 0) return undefined;
  const items = [...progress.fixes, ...fixes].map(({ item }) => item);
  const verified = await verify(work, tree, items);
  if ('failed' in verified) return undefined;
  return changeOf(work, { ...verified, from, fixes, doubts: parts.flatMap((part) => part.doubts) });
}

export async function changeOf(
  work: Work,
  { from, tree, fixes, doubts, passed }: Held & Verified,
): Promise<Change> {
  return {
    tree,
    patch: await work.checkout.exportPatch(from, tree),
    fixes: fixes.map(({ item, tool, paths, note, isRegenerated, leftOut }) => ({
      item: item.id,
      tool,
      paths,
      note,
      isRegenerated,
      leftOut: leftOut?.slice(0, 20),
      proof: proofFor(work, item),
    })),
    mergesBase: work.judges.hasBase,
    passed: [...passed],
    doubts: reasonsOf(work, doubts),
  };
}

function proofFor({ judges }: Work, { id }: Item): Proof | undefined {
  const found = judges.reproductions.get(id);
  return found?.outcome === 'reproduced'
    ? { outcome: 'proven', command: found.command }
    : found && { outcome: 'unproven', why: found.why };
}
