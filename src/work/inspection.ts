import { basename } from 'node:path';
import { describeViolation, guardPatch, type Objection } from '../guard/guard.js';
import { oversize } from '../guard/hazards.js';
import { leakedSecrets } from '../guard/secrets.js';
import { touchedUpdate } from '../guard/update/touched-update.js';
import type { Violation } from '../guard/violation.js';
import type { FilePatch } from '../model/patch.js';
import type { Item } from '../model/repair.js';
import { isLockfile } from '../text/diff/file-kind.js';
import type { Secret } from '../text/secrets.js';
import { listOf } from '../text/words.js';
import { lfsWrites } from './checkout/lfs.js';
import { droppedChanges } from './patches/dropped-changes.js';
import { takenBack } from './patches/taken-back.js';
import { resolutionPatch } from './repair/resolution.js';
import { itemsOf, type OrderScope } from './work.js';

export interface Candidate {
  readonly from: string;
  readonly tree: string;
  /** The changes that the tool itself made. In a merge, this leaves out what the base brings in. */
  readonly patch: readonly FilePatch[];
  readonly maxChangedLines?: number;
  /** The files that were edited by hand. Only they count towards that limit. By default all do. */
  readonly written?: readonly string[];
  /** What it claims to fix. */
  readonly items?: readonly Item[];
  /** For a merge, its two parents. Its tests are compared with those of each. */
  readonly parents?: readonly string[];
  /** What is already known to be wrong with it. */
  readonly flaw?: string;
}

/** All that the guard has against a change. The worker asks this, and the publisher asks again. */
export async function objectionsTo(work: OrderScope, candidate: Candidate): Promise<Objection[]> {
  const { checkout } = work;
  const items = itemsOf(work);
  const { from, tree, patch, parents, maxChangedLines = Infinity, written } = candidate;
  const rules = {
    protectedPaths: work.protectedPaths,
    secrets: await secretsFor(work, patch),
    failing: items.flatMap(({ tests = [] }) => tests),
    prFiles: parents ? [] : work.files,
    mayRemoveIn: removalsOrderedIn(work, patch),
  };
  const byHand = patch.filter(({ path }) => written?.includes(path) ?? true);
  const objections = [
    ...(await largeFiles(work, candidate)),
    ...oversize(byHand, maxChangedLines),
  ].map((one): Objection => ({
    ...one,
    verdict: 'refuse',
  }));
  for (const before of parents ?? [from]) {
    objections.push(...(await guardPatch(patch, checkout.versions(before, tree), rules)));
  }
  const doubts = parents
    ? await droppedChanges(work, { marked: from, tree })
    : await takenBack(work, patch);
  if (work.update) doubts.push(...touchedUpdate(patch, work.files, work.update));
  objections.push(...doubts.map((one): Objection => ({ ...one, verdict: 'hold' })));
  if (!parents) return objections;

  // What one side of a merge did to the other's tests is not the resolution's doing.
  const own = new Set(
    patch.flatMap(({ added, removed }) => [...added, ...removed].map(({ text }) => text.trim())),
  );
  return objections.filter(
    ({ quote }) => quote === undefined || [...own].some((line) => line.includes(quote)),
  );
}

/** A request on the PR has no file of its own, so it allows the removal in those that it names. */
export function removalsOrderedIn(work: OrderScope, patch: readonly FilePatch[]): string[] {
  const paths = patch.map(({ path }) => path);
  return itemsOf(work).flatMap(({ ordersRemoval, path, detail }) =>
    ordersRemoval ? (path ?? paths.filter((one) => detail.includes(basename(one)))) : [],
  );
}

async function largeFiles(work: OrderScope, { from, tree }: Candidate): Promise<Violation[]> {
  const { checkout } = work;
  return (await lfsWrites(checkout, from, tree)).map((path) => ({
    path,
    reason: 'is a file that Git LFS keeps',
  }));
}

export function refusalFor(work: OrderScope, violations: readonly Violation[]): string | null {
  const reasons = reasonsOf(work, violations);
  return reasons.length > 0 ? `the patch was refused, since ${listOf(reasons, 3)}` : null;
}

export function reasonsOf(work: OrderScope, violations: readonly Violation[]): string[] {
  return [...new Set(violations.map((one) => describeViolation(one, work.secrets)))];
}

/** A value that is already in the head's files does not count as a secret that the patch leaks. */
export async function secretsFor(
  work: OrderScope,
  patch: readonly FilePatch[],
): Promise<readonly Secret[]> {
  const { secrets } = work;
  return leakedSecrets(patch, secrets).length > 0
    ? work.checkout.secretsNotIn(work.head, secrets)
    : secrets;
}

/** A resolution as the guard is to see it: the lines that it wrote, without those that either side brings. */
export async function mergeCandidate(
  work: OrderScope,
  { marked, conflicts }: { marked: string; conflicts: readonly string[] },
  tree: string,
): Promise<Candidate> {
  const { checkout } = work;
  const elsewhere = (await checkout.patch(marked, tree)).filter(
    ({ path }) => !conflicts.includes(path),
  );
  const patch = [
    ...elsewhere,
    ...(await checkout.patch(work.base, tree, conflicts.filter(isLockfile))),
  ];
  const candidate = { from: marked, tree, patch, parents: [work.head, work.base] };
  for (const path of conflicts.filter((one) => !isLockfile(one))) {
    const [before, after] = [await checkout.read(marked, path), await checkout.read(tree, path)];
    if (!before || !after) {
      return { ...candidate, flaw: `it removed ${path}, which both sides keep` };
    }
    patch.push({
      path,
      change: 'modified',
      mode: '100644',
      binary: false,
      ...resolutionPatch(before.toString(), after.toString()),
    });
  }
  return candidate;
}
