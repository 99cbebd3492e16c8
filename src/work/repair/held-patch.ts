import type { HeldPatch } from '../../model/attempt.js';
import { prepare } from './commit.js';
import { verify } from '../replay/verify.js';
import { reasonsOf } from './vet.js';
import { type Progress, tryOf, type Work } from '../work.js';

/** Joins the held changes into one patch on top of what is about to be pushed. One that no longer fits is left out. */
export async function heldPatch(
  work: Work,
  progress: Progress,
  merged: string | null,
): Promise<HeldPatch | null> {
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
  if (
    fixes.length === 0 ||
    (await verify(
      work,
      tree,
      fixes.map(({ item }) => item),
    ))
  ) {
    return null;
  }

  const holds = parts.flatMap((part) => part.holds);
  const tries = fixes.map(({ item, tool, note }) =>
    tryOf(item, tool, 'fixed', { reason: tool === 'agent' ? note : '' }),
  );
  return {
    repair: await prepare(work, { from, tree, merged, fixes, tries, isHeld: true }),
    reasons: reasonsOf(work, holds),
    heldAt: work.snapshot.now,
  };
}
