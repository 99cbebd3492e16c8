import { basename } from 'node:path';
import type { Try } from '../../model/attempt.js';
import type { FilePatch } from '../../model/patch.js';
import type { Item } from '../../model/repair.js';
import { listOf } from '../../text/words.js';
import { lfsWrites } from '../checkout/lfs.js';
import { describeViolation, guardPatch, hazardsOf, type Objection } from '../../guard/guard.js';
import { leakedSecrets } from '../../guard/secrets.js';
import type { Violation } from '../../guard/violation.js';
import { fewerTests, verify } from '../replay/verify.js';
import type { Progress, Work } from '../work.js';

const MAX_KEPT_PATCH = 12_000;

export interface Candidate {
  readonly from: string;
  readonly tree: string;
  /** The changes that the tool itself made. In a merge, this leaves out what the base brings in. */
  readonly patch: readonly FilePatch[];
  readonly maxChangedLines?: number;
  /** What it claims to fix. */
  readonly items?: readonly Item[];
  /** For a merge, its two parents. Its tests are compared with those of each. */
  readonly parents?: readonly string[];
  /** What is already known to be wrong with it. */
  readonly flaw?: string;
}

export type Rejection = Pick<Try, 'reason' | 'output' | 'patch' | 'failedTrees'>;

/** With neither a rejection nor a hold, the change may be pushed. */
export interface Vetted {
  readonly rejection: Rejection | null;
  readonly holds: readonly Violation[];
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
      holds: [],
    };
  };

  if (candidate.flaw) return reject(candidate.flaw);
  const objections = await objectionsTo(work, candidate);
  const refusal = refusalFor(
    work,
    objections.filter(({ verdict }) => verdict === 'refuse'),
  );
  if (refusal) return reject(refusal);
  const failedBefore = [
    ...work.journal.filter((entry) => entry.type === 'attempt'),
    ...progress.tries,
  ].find(
    (tried) =>
      tried.failedTrees.includes(tree) && (!('tooling' in tried) || tried.tooling === work.tooling),
  );
  if (failedBefore) {
    const { result, reason, output } = failedBefore;
    const repeated = 'the patch returns to a state that has failed before';
    return reject(result === 'rejected' ? reason : repeated, { output });
  }

  // A later patch must keep the earlier fixes green.
  const items = [...progress.fixes.map(({ item }) => item), ...(candidate.items ?? [])];
  const failed = await verify(work, tree, items);
  // A step that stays red condemns the claim, and the tree may still be right for other items.
  if (failed) {
    return reject(failed.reason, {
      output: failed.output,
      failedTrees: failed.items ? [] : [tree],
    });
  }
  const mayShrink = work.items.some(({ ordersRemoval }) => ordersRemoval);
  return {
    rejection: null,
    holds: [...objections, ...(mayShrink ? [] : await fewerTests(work, tree, items))],
  };
}

export async function objectionsTo(work: Work, candidate: Candidate): Promise<Objection[]> {
  const { checkout, items } = work;
  const { from, tree, patch, parents, maxChangedLines } = candidate;
  const rules = {
    protectedPaths: work.protectedPaths,
    secrets: await secretsFor(work, patch),
    maxChangedLines,
    failing: items.flatMap(({ tests = [] }) => tests),
    prFiles: parents ? [] : await work.prFiles(),
    // A request on the PR has no file of its own, so it allows the removal in those that it names.
    mayRemoveIn: items.flatMap(({ ordersRemoval, path, detail }) =>
      ordersRemoval
        ? (path ?? patch.map((file) => file.path).filter((name) => detail.includes(basename(name))))
        : [],
    ),
  };
  const objections = (await largeFiles(work, candidate)).map((one): Objection => ({
    ...one,
    verdict: 'refuse',
  }));
  for (const before of parents ?? [from]) {
    objections.push(...(await guardPatch(patch, checkout.versions(before, tree), rules)));
  }
  if (!parents) return objections;

  // What one side of a merge did to the other's tests is not the resolution's doing.
  const own = new Set(
    patch.flatMap(({ added, removed }) => [...added, ...removed].map(({ text }) => text.trim())),
  );
  return objections.filter(
    ({ quote }) => quote === undefined || [...own].some((line) => line.includes(quote)),
  );
}

/** Why a patch may not be pushed even though a person has accepted it, or null. */
export async function hazardIn(work: Work, candidate: Candidate): Promise<string | null> {
  const rules = {
    protectedPaths: work.protectedPaths,
    secrets: await secretsFor(work, candidate.patch),
  };
  return refusalFor(work, [
    ...(await largeFiles(work, candidate)),
    ...hazardsOf(candidate.patch, rules),
  ]);
}

async function largeFiles({ checkout }: Work, { from, tree }: Candidate): Promise<Violation[]> {
  return (await lfsWrites(checkout, from, tree)).map((path) => ({
    path,
    reason: 'is a file that Git LFS keeps',
  }));
}

function refusalFor(work: Work, violations: readonly Violation[]): string | null {
  const reasons = reasonsOf(work, violations);
  return reasons.length > 0 ? `the patch was refused, since ${listOf(reasons, 3)}` : null;
}

export function reasonsOf({ bench }: Work, violations: readonly Violation[]): string[] {
  return [...new Set(violations.map((one) => describeViolation(one, bench.options.secrets)))];
}

/** A value that is already in the head's files does not count as a secret that the patch leaks. */
async function secretsFor({ bench, checkout, snapshot }: Work, patch: readonly FilePatch[]) {
  const { secrets } = bench.options;
  return leakedSecrets(patch, secrets).length > 0
    ? checkout.secretsNotIn(snapshot.head.sha, secrets)
    : secrets;
}
