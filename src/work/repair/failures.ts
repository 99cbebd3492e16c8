import type { ReadFile } from '../../ci/job-steps.js';
import { tryOf } from '../../model/attempt.js';
import type { Item, Repair } from '../../model/repair.js';
import { listOf } from '../../text/words.js';
import { OutOfTime, TIME_IS_UP } from '../limits.js';
import { proofOf, type Reproduction } from '../replay/judges.js';
import { reproduce } from '../replay/reproduce.js';
import { verify } from '../replay/verify.js';
import { isSettled, type Progress, repairsOf, type Work } from '../work.js';
import { settle } from './settle.js';
import type { Rejection } from './vet.js';

/**
 * Replays each failed check on the untouched code, and settles what that alone can settle. Returns the
 * repairs that are left for the other tools.
 */
export async function replayFailures(
  work: Work,
  progress: Progress,
  read: ReadFile,
): Promise<readonly Repair[]> {
  const left: Repair[] = [];
  for (const repair of repairsOf(work)) {
    const { item } = repair;
    const found =
      item.replay &&
      (await reproduce(work, item.replay, { read, excerpt: item.detail }).catch(unlessOutOfTime));
    if (found) work.judges.reproductions.set(item.id, found);
    if (found?.outcome === 'unproven' && found.isChance && item.replay?.mayRerun) {
      progress.tries.push(tryOf(item, 'replay', 'flaky'));
    } else if (found?.outcome === 'unproven' && item.replay?.isBare) {
      progress.tries.push(tryOf(item, 'replay', 'rejected', { reason: found.why }));
      left.push({ ...repair, tools: repair.tools.filter((tool) => tool !== 'agent') });
    } else left.push(repair);
  }
  const repairs = await withBaseIfNeeded(work, progress, left);
  for (const { item, tools } of repairs) {
    const rejection = await regenerate(work, progress, item);
    if (tools.includes('replay') && !isSettled(progress, item)) {
      progress.tries.push(tryOf(item, 'replay', 'rejected', rejection ?? {}));
    }
  }
  return repairs.filter(({ item }) => !isSettled(progress, item));
}

function unlessOutOfTime(error: unknown): Reproduction {
  if (error instanceof OutOfTime) return { outcome: 'unproven', why: TIME_IS_UP };
  throw error;
}

/**
 * A failure that shows only with the base merged in is fixed on that merge. The other items wait for
 * a later run, since the merge may change their code.
 */
async function withBaseIfNeeded(
  work: Work,
  progress: Progress,
  repairs: readonly Repair[],
): Promise<readonly Repair[]> {
  const needBase = repairs.filter(({ item }) => proofOf(work, item)?.onlyWithBase);
  const merged = needBase.length > 0 && (await work.trials.withBase(progress.tree));
  if (!merged) return repairs;
  const forbidden = work.whyNoMerge;
  if (forbidden) {
    const reason = `it fails only together with ${work.branches.base}, which is not merged in since ${forbidden}`;
    progress.tries.push(...needBase.map(({ item }) => tryOf(item, 'replay', 'stuck', { reason })));
    return repairs.filter((repair) => !needBase.includes(repair));
  }
  [progress.start, progress.tree, work.judges.hasBase] = [merged, merged, true];
  return needBase;
}

/** A job that rewrites a file and then finds it changed has made its own fix. */
async function regenerate(work: Work, progress: Progress, item: Item): Promise<Rejection | null> {
  const proof = proofOf(work, item);
  if (!proof || proof.before.left === proof.before.tree) return null;
  const from = progress.tree;
  const verified = await verify(work, from, [item]);
  if ('failed' in verified || verified.tree === from) return null;
  const patch = await work.checkout.patch(from, verified.tree);
  const paths = patch.map(({ path }) => path);
  const fix = { item, tool: 'replay', paths, note: `Regenerated ${listOf(paths, 3)}.` } as const;
  return settle(work, progress, { from, tree: verified.tree, patch }, [
    { fix, tried: tryOf(item, 'replay', 'fixed') },
  ]);
}
