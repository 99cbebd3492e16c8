import type { Objection } from '../../guard/guard.js';
import { type Try, tryOf } from '../../model/attempt.js';
import type { Fix } from '../../report/commit-message.js';
import { type Candidate, objectionsTo } from '../inspection.js';
import type { Progress, Work } from '../work.js';
import { type Rejection, vet } from './vet.js';

/** A fix, and how it is recorded if it goes through. */
export interface Claim {
  readonly fix: Fix;
  readonly tried: Try;
}

/** Vets a change, and adds it to the progress if it is to be pushed or held. */
export async function settle(
  work: Work,
  progress: Progress,
  candidate: Candidate,
  claims: readonly Claim[],
): Promise<Rejection | null> {
  const fixes = claims.map(({ fix }) => fix);
  const { rejection, doubts, tree, passed } = await vet(work, progress, {
    ...candidate,
    items: fixes.map(({ item }) => item),
  });
  if (rejection) return rejection;
  if (doubts.length > 0) {
    progress.held.push({ from: candidate.from, tree, fixes, doubts });
  } else {
    [progress.tree, progress.passed] = [tree, passed];
    progress.fixes.push(...fixes);
    progress.tries.push(...claims.map(({ tried }) => tried));
  }
  return null;
}

/**
 * Settles the edits of one call. Where the guard objects to some files, the fixes in the others are
 * settled by themselves. A fix that falls through no fault of its own gets no try, and so stays open.
 */
export async function settleApart(
  work: Work,
  progress: Progress,
  whole: Candidate,
  claims: readonly Claim[],
): Promise<void> {
  const reject = (some: readonly Claim[], rejection: Rejection | null) => {
    if (!rejection) return;
    progress.tries.push(...some.map(({ fix }) => tryOf(fix.item, 'agent', 'rejected', rejection)));
  };
  const objections = claims.length > 1 ? await objectionsTo(work, whole) : [];
  const ownersOf = ({ path }: Objection) => claims.filter(({ fix }) => fix.paths.includes(path));
  if (objections.length === 0 || objections.some((one) => ownersOf(one).length === 0)) {
    reject(claims, await settle(work, progress, whole, claims));
    return;
  }

  const refusals = objections.filter(({ verdict }) => verdict === 'refuse');
  const refused = claims.filter((claim) => refusals.some((one) => ownersOf(one).includes(claim)));
  const doubted = claims.filter(
    (claim) => !refused.includes(claim) && objections.some((one) => ownersOf(one).includes(claim)),
  );
  const clean = claims.filter((claim) => !refused.includes(claim) && !doubted.includes(claim));
  const pathsOf = (some: readonly Claim[]) => some.flatMap(({ fix }) => fix.paths);
  const without = async (left: readonly Claim[], kept: readonly Claim[]): Promise<Candidate> => {
    const paths = [...new Set(pathsOf(left))].filter((path) => !pathsOf(kept).includes(path));
    const [from, tree] = [progress.tree, await work.checkout.graft(whole.tree, whole.from, paths)];
    return { ...whole, from, tree, patch: await work.checkout.patch(from, tree) };
  };

  // Clean fixes that fail without the doubted fixes are held together with them.
  const failed =
    clean.length > 0 &&
    (await settle(work, progress, await without([...refused, ...doubted], clean), clean));
  const waiting = failed ? [...clean, ...doubted] : doubted;
  if (doubted.length > 0) {
    const candidate = await without(refused, [...clean, ...doubted]);
    const rejection = await settle(work, progress, candidate, waiting);
    if (refused.length === 0) reject(waiting, rejection);
  }
  if (refused.length === 0) return;
  // If the failing test was silenced, only the fix for that failure is blamed, not others in the same file.
  const culprits = refused.filter(({ fix }) => fix.item.kind === 'failure');
  const isSilencing =
    culprits.length > 0 && refusals.every(({ silenced }) => silenced !== undefined);
  reject(isSilencing ? culprits : refused, (await vet(work, progress, whole)).rejection);
}
