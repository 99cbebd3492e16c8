import { effect } from '../../decide/core/verdicts.js';
import type { PreparedRepair } from '../../model/attempt.js';
import { isInDiff, type LineEdit, lineEditsOf } from '../../posts/line-edits.js';
import { callsBot } from '../../report/markdown.js';
import { type Offer, offerAsPatch, offerAsSuggestions } from '../../report/offer.js';
import { redact } from '../../text/secrets.js';
import type { OrderScope } from '../../work/work.js';
import type { Advance } from '../advance/parts.js';

const MAX_SUGGESTIONS = 10;

/** Gives a fork's author the fix that could not be pushed. False if no post can carry it. */
export async function offerToAuthor(
  run: Advance,
  scope: OrderScope,
  { head, merged, tree, fixes }: PreparedRepair,
): Promise<boolean> {
  if (merged !== null) return false;
  const offer: Offer = {
    marker: { kind: 'offer', head, items: fixes.map(({ item }) => item) },
    summaries: fixes.flatMap(({ summary }) => summary ?? []),
  };
  const patch = await scope.checkout.exportPatch(head, tree);
  const text = Buffer.from(patch, 'base64').toString();
  // A post would lose or mask such characters, or have another bot act on them.
  const isPlain =
    !/[\r\0\ufffd]|^GIT binary patch/m.test(text) &&
    !callsBot(text) &&
    redact(text, scope.secrets) === text;
  const edits = isPlain && !/^old mode/m.test(text) ? await suggestible(scope, tree) : null;
  const writes = [edits && offerAsSuggestions(offer, edits), offerAsPatch(offer, patch, isPlain)];
  for (const write of writes.filter((one) => one !== null)) {
    const posting = effect(run.pr, 'give the fix to the author', write, [head, tree]);
    const { outcome } = await run.performer.perform(posting, run.pr.snapshot);
    if (outcome !== 'refused') return true;
  }
  return false;
}

/** The change as suggestions, if all of it fits into some. */
async function suggestible(
  { checkout, head, files }: OrderScope,
  tree: string,
): Promise<LineEdit[] | null> {
  const all: LineEdit[] = [];
  for (const file of await checkout.patch(head, tree)) {
    const [before, after] = [
      await checkout.read(head, file.path),
      await checkout.read(tree, file.path),
    ];
    const diff = files.find(({ path }) => path === file.path)?.patch;
    const edits =
      before &&
      after &&
      file.mode !== '120000' &&
      lineEditsOf(file, before.toString(), after.toString());
    if (!diff || !edits || !edits.every((edit) => isInDiff(edit, diff))) return null;
    all.push(...edits);
  }
  return all.length <= MAX_SUGGESTIONS ? all : null;
}
