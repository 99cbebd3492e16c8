import { tryOf } from '../../model/attempt.js';
import type { Repair } from '../../model/repair.js';
import { isSettled, type Progress, type Work } from '../work.js';
import { settle } from './settle.js';

const NOTE = 'Apply the earlier fix to the rebuilt branch.';

/** Tries the fix that a dependency bot has dropped. GitHub still serves a commit that was force-pushed away. */
export async function applyEarlierFix(
  work: Work,
  progress: Progress,
  repairs: readonly Repair[],
): Promise<void> {
  const { checkout } = work;
  const wanting = repairs.filter(
    ({ tools, item }) => tools.includes('earlier-fix') && !isSettled(progress, item),
  );
  const earlier = wanting[0]?.earlier;
  if (!earlier) return;
  const from = progress.tree;
  const tree = await applied(work, earlier, from).catch(() => from);
  const patch = await checkout.patch(from, tree);
  const paths = patch.map(({ path }) => path);
  const claims = wanting.map(({ item }) => ({
    fix: { item, tool: 'earlier-fix', paths, note: NOTE } as const,
    tried: tryOf(item, 'earlier-fix', 'fixed'),
  }));
  const rejection =
    paths.length > 0
      ? await settle(work, progress, { from, tree, patch, written: paths }, claims)
      : { reason: 'it no longer applies' };
  if (!rejection) return;
  progress.tries.push(
    ...wanting.map(({ item }) => tryOf(item, 'earlier-fix', 'rejected', rejection)),
  );
}

async function applied(
  { checkout }: Work,
  earlier: NonNullable<Repair['earlier']>,
  onto: string,
): Promise<string> {
  if ('patch' in earlier) return checkout.importPatch(onto, earlier.patch);
  const { from, to } = earlier;
  await checkout.fetch(from);
  await checkout.fetch(to);
  return checkout.importPatch(onto, await checkout.exportPatch(from, to));
}
