import { undoings } from '../../guard/undoing.js';
import type { Violation } from '../../guard/violation.js';
import type { FilePatch } from '../../model/patch.js';
import { hasOurTrailer } from '../../posts/trailer.js';
import { short } from '../../text/words.js';
import { type OrderScope, repairsOf } from '../work.js';

const MAX_COMMITS = 20;

/** Finds where a patch reverts one of our own fixes. Otherwise reviewers could have a value changed back and forth for ever. */
export async function takenBack(
  work: OrderScope,
  patch: readonly FilePatch[],
): Promise<Violation[]> {
  const { checkout, head } = work;
  const commanded = repairsOf(work).flatMap(({ item, guidance }) => (guidance ? [item.path] : []));
  const files = commanded.includes(null)
    ? []
    : patch.filter(({ path }) => !commanded.includes(path));
  const ours = work.commits.filter(hasOurTrailer);
  const found: Violation[] = [];
  for (const { sha } of files.length > 0 ? ours.slice(-MAX_COMMITS) : []) {
    const [parent, merged] = await checkout.parentsOf(sha);
    if (parent === undefined || merged !== undefined) continue;
    await checkout.fetch(parent);
    const changed = await checkout.changedPaths(parent, sha);
    for (const file of files.filter(({ path }) => changed.includes(path))) {
      const { path } = file;
      // A later fix may have changed the value again, so the change up to the head is compared too.
      for (const to of new Set([sha, head])) {
        const fix = { path, blob: null, patch: await checkout.diff(parent, to, [path]) };
        if (undoings([file], [fix], { inPart: true }).length > 0) {
          found.push({ path, reason: `takes back the earlier fix ${short(sha)}` });
        }
      }
    }
  }
  return found;
}
