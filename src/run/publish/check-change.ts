import { KEPT_BY_BOT } from '../../decide/core/boundary.js';
import type { Violation } from '../../guard/violation.js';
import { type PreparedRepair, type Try, tryOf } from '../../model/attempt.js';
import { Outage } from '../../model/errors.js';
import { isModelsWork, type PreparedCommit } from '../../model/repair.js';
import type { Change } from '../../model/work.js';
import { commitMessage, type Fix, fixSummary } from '../../report/commit-message.js';
import { oneLine } from '../../text/words.js';
import { falsehoodIn } from '../../work/facts/fact-check.js';
import { mergeCandidate, objectionsTo, reasonsOf, refusalFor } from '../../work/inspection.js';
import { unprovenEdits } from '../../work/patches/old-tests.js';
import { describePatch, MAX_NOTE } from '../../work/repair/check-answers.js';
import type { OrderScope } from '../../work/work.js';
import { repairFor } from './check-words.js';

/** A change that this process has applied and guarded itself. Only such a change is ever committed. */
export interface Inspected {
  readonly repair: PreparedRepair;
  /** Why a person must see it first. */
  readonly doubts: readonly string[];
}

export interface Refused {
  readonly refusal: string;
  readonly fixes: readonly Try[];
}

/** Applies a patch in our own clone, and runs the whole guard on what that gives. */
export async function inspect(
  scope: OrderScope,
  repair: PreparedRepair,
  onto = repair.head,
): Promise<Inspected | Refused> {
  const { checkout } = scope;
  const { merged, patch, tree, fixes } = repair;
  const merge = merged === null ? null : await checkout.merge(repair.head, merged);
  const from = merge?.tree ?? onto;
  const applied = await checkout.importPatch(from, patch).catch((error: unknown) => {
    if (error instanceof Outage) throw error;
    return null;
  });
  if (applied !== tree) return { fixes, refusal: 'the patch does not lead to what was verified' };
  const candidate =
    merge && merged
      ? await mergeCandidate(
          { ...scope, base: merged },
          { marked: from, conflicts: merge.conflicts },
          tree,
        )
      : { from, tree, patch: await checkout.patch(from, tree) };
  const objections = await objectionsTo(scope, candidate);
  const refusal =
    candidate.flaw ??
    refusalFor(
      scope,
      objections.filter(({ verdict }) => verdict === 'refuse'),
    );
  return refusal ? { fixes, refusal } : { repair, doubts: reasonsOf(scope, objections) };
}

/** Checks a change against the order that it answers, and words its commit. `onto` is the tree that it builds on. */
export async function admit(
  scope: OrderScope,
  change: Change,
  { onto, isHeld }: { onto: string; isHeld: boolean },
): Promise<Inspected | Refused> {
  const { checkout, head, settings, secrets } = scope;
  const claims = change.fixes.flatMap((claim) => {
    const ordered = repairFor(scope, claim.item, claim.tool);
    return ordered ? { ...claim, item: ordered.item, suggestion: ordered.suggestion } : [];
  });
  const asTried = claims.map(({ item, tool }) => tryOf(item, tool, 'fixed'));
  if (claims.length < change.fixes.length) {
    return { fixes: asTried, refusal: 'it claims work that was not ordered' };
  }

  const isConflict = claims.some(({ item }) => item.kind === 'conflict');
  if (change.mergesBase && !isConflict && scope.whyNoMerge) {
    return { fixes: asTried, refusal: `it merges the base, though ${scope.whyNoMerge}` };
  }
  const merged = isConflict || change.mergesBase ? scope.base : null;
  const inspected = await inspect(
    scope,
    { head, merged, patch: change.patch, tree: change.tree, message: '', fixes: asTried },
    onto,
  );
  if ('refusal' in inspected) return inspected;

  const from = merged ? (await checkout.merge(head, merged)).tree : onto;
  const patch = await checkout.patch(from, change.tree);
  const changed = patch.map(({ path }) => path);
  const fixes: Fix[] = [];
  for (const { suggestion, ...claim } of claims) {
    const paths = claim.paths.filter((path) => changed.includes(path));
    if (paths.length === 0) {
      return { fixes: asTried, refusal: 'it claims a fix in a file that it does not change' };
    }
    const said = oneLine(claim.note, MAX_NOTE);
    const isSound =
      said !== '' && !(await falsehoodIn(scope, said, { tree: change.tree, changed }));
    const note = isSound ? said : describePatch(patch.filter(({ path }) => paths.includes(path)));
    fixes.push({
      ...claim,
      paths,
      note,
      passed: change.passed,
      suggester: claim.tool === 'suggestion' ? suggestion?.author : undefined,
    });
  }

  const written = fixes.flatMap(({ tool, paths }) => (isModelsWork(tool) ? paths : []));
  const unproven: Violation[] = [];
  for (const { item, proof } of fixes) {
    if (item.kind === 'failure' && proof?.outcome !== 'proven') {
      unproven.push(...(await unprovenEdits(scope, { from, tree: change.tree, item, written })));
    }
  }
  const doubts = [
    ...new Set([
      ...inspected.doubts,
      ...reasonsOf(scope, unproven),
      ...change.doubts.map((doubt) => oneLine(doubt, 400)),
      ...reasonsToWait(scope, fixes),
    ]),
  ];
  const failed = [await checkout.treeOf(head)];
  const repair = {
    ...inspected.repair,
    message: commitMessage(fixes, {
      type: scope.commitType,
      mergesBase: merged !== null,
      signOff: settings['sign-off'],
      secrets,
      isHeld: isHeld || doubts.length > 0,
    }),
    fixes: fixes.map((fix) =>
      tryOf(fix.item, fix.tool, 'fixed', {
        reason: fix.tool === 'agent' ? fix.note : '',
        summary: fixSummary(fix),
        failedTrees: fix.item.kind === 'failure' || fix.item.kind === 'gate' ? failed : [],
      }),
    ),
  };
  return { repair, doubts: isHeld && doubts.length === 0 ? ['the work asked for a look'] : doubts };
}

/** Why a fix waits for an `accept` even if nothing is wrong with it. */
function reasonsToWait(scope: OrderScope, fixes: readonly Fix[]): string[] {
  const isUnasked = ({ item, tool }: Fix) => repairFor(scope, item.id, tool)?.guidance === '';
  const lacksProof = fixes.some((fix) => fix.proof?.outcome !== 'proven' && isUnasked(fix));
  return [
    ...(scope.update && lacksProof ? [`it is not proven, and ${KEPT_BY_BOT}`] : []),
    ...(scope.settings.fixes === 'offer' ? ['the settings say “fixes: offer”'] : []),
  ];
}

export async function commitOf(
  { checkout }: OrderScope,
  { repair }: Inspected,
): Promise<PreparedCommit> {
  const { head, merged, tree, message } = repair;
  const only =
    merged === null
      ? undefined
      : (await checkout.changes((await checkout.merge(head, merged)).tree, tree)).map(
          ({ path }) => path,
        );
  const parents = merged === null ? [head] : [head, merged];
  const sha = await checkout.commit(tree, parents, message);
  return {
    sha,
    tree,
    parents,
    message,
    files: await checkout.patch(head, tree, only),
    diff: await checkout.diff(head, tree, only),
  };
}
