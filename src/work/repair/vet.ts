import type { Objection } from '../../guard/guard.js';
import { leakedSecrets } from '../../guard/secrets.js';
import type { Violation } from '../../guard/violation.js';
import type { Try } from '../../model/attempt.js';
import { lfsWrites } from '../checkout/lfs.js';
import {
  type Candidate,
  objectionsTo,
  refusalFor,
  removalsOrderedIn,
  secretsFor,
} from '../inspection.js';
import { judgeByOldTests } from '../patches/old-tests.js';
import { fewerTests, type Verified, verify } from '../replay/verify.js';
import type { Progress, Work } from '../work.js';

const MAX_KEPT_PATCH = 12_000;

export type Rejection = Pick<Try, 'reason' | 'output' | 'patch' | 'failedTrees'>;

/** With neither a rejection nor a doubt, `tree` may be pushed. */
export interface Vetted extends Verified {
  readonly rejection: Rejection | null;
  readonly doubts: readonly Violation[];
}

/** Every edit must pass the guard and then the project's commands here. */
export async function vet(work: Work, progress: Progress, candidate: Candidate): Promise<Vetted> {
  const { checkout } = work;
  const { from, tree, patch } = candidate;
  const reject = async (reason: string, more: Partial<Rejection> = {}) => {
    const paths = patch.slice(0, 200).map(({ path }) => path);
    const diff = await checkout.diff(from, tree, paths);
    const keep =
      diff.length <= MAX_KEPT_PATCH &&
      leakedSecrets(patch, await secretsFor(work, patch)).length === 0 &&
      (await lfsWrites(checkout, from, tree)).length === 0;
    return {
      rejection: { reason, output: '', failedTrees: [], patch: keep ? diff : '', ...more },
      doubts: [],
      tree,
      passed: [],
    };
  };

  if (candidate.flaw) return reject(candidate.flaw);
  const refusalIn = (some: readonly Objection[]) =>
    refusalFor(
      work,
      some.filter(({ verdict }) => verdict === 'refuse'),
    );
  const objections = await objectionsTo(work, candidate);
  const refusal = refusalIn(objections);
  if (refusal) return reject(refusal);
  const failedBefore = [...work.tries, ...progress.tries].find(({ failedTrees }) =>
    failedTrees.includes(tree),
  );
  if (failedBefore && tree !== from) {
    const { result, reason, output } = failedBefore;
    const repeated = 'the patch returns to a state that has failed before';
    return reject(result === 'rejected' ? reason : repeated, { output });
  }

  // A later patch must keep the earlier fixes green.
  const items = [...progress.fixes.map(({ item }) => item), ...(candidate.items ?? [])];
  const verified = await verify(work, tree, items);
  if ('failed' in verified) {
    const { reason, output, isOfOneItem } = verified.failed;
    // If only one item's step stays red, the tree may still be right for other items, so it is not ruled out.
    return reject(reason, { output, failedTrees: isOfOneItem ? [] : [tree] });
  }
  const generated = {
    from: tree,
    tree: verified.tree,
    patch: await checkout.patch(tree, verified.tree),
  };
  const more = generated.patch.length > 0 ? await objectionsTo(work, generated) : [];
  const lateRefusal = refusalIn(more);
  if (lateRefusal) return reject(lateRefusal);
  const doubts: Violation[] = [...objections, ...more];
  const { written = [] } = candidate;
  const mending = { from: progress.start, tree: verified.tree, written };
  for (const item of candidate.items ?? []) {
    doubts.push(...(await judgeByOldTests(work, { ...mending, item })));
  }
  // Tests that a writer has ordered removed are put back for the count.
  const ordered = removalsOrderedIn(work, patch);
  const counted = await checkout.graft(verified.tree, progress.start, ordered);
  doubts.push(...(await fewerTests(work, counted, items)));
  return { ...verified, rejection: null, doubts };
}
