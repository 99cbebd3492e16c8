import { posix } from 'node:path';
import { type CheckingFile, checkingSide } from '../../guard/checking-side.js';
import { isTestCode, isTestFile, languageOf } from '../../guard/tests/languages.js';
import type { Violation } from '../../guard/violation.js';
import type { FilePatch, PatchLine } from '../../model/patch.js';
import type { Item } from '../../model/repair.js';
import { isDependencyFile } from '../../text/diff/file-kind.js';
import { oneLine } from '../../text/words.js';
import { removalsOrderedIn } from '../inspection.js';
import { proofOf } from '../replay/judges.js';
import { tryAgain } from '../replay/verify.js';
import { type OrderScope, prPaths, type Work } from '../work.js';

const DATA = /\.(?:jsonl?|ya?ml|toml|ini|cfg|[ct]sv|txt|xml|html|out)$/;

/** A patch for a failed check. `written` are the files that a model has edited. */
interface Mending {
  readonly from: string;
  readonly tree: string;
  readonly item: Item;
  readonly written: readonly string[];
}

/** Puts the checking side back as it was, and replays. If the check then fails, the fix is not in the source. */
export async function judgeByOldTests(work: Work, mending: Mending): Promise<Violation[]> {
  const { checkout } = work;
  const proof = proofOf(work, mending.item);
  if (!proof) return unprovenEdits(work, mending);
  const edits = await checkingEdits(
    work,
    mending,
    proof.plan?.steps.at(-1)?.script ?? proof.command,
  );
  if (edits.length === 0) return [];
  let tree = await checkout.graft(
    mending.tree,
    mending.from,
    edits.map(({ file }) => file.path),
  );
  for (const { file, withOldTests } of edits) {
    if (withOldTests !== undefined) tree = await checkout.withFile(tree, file.path, withOldTests);
  }
  if ((await tryAgain(work, tree, proof)).passed) return [];
  const reason = `changes what ${oneLine(proof.command, 100)} checks, which fails without that change`;
  return edits.map(({ file: { path } }) => ({ path, reason }));
}

/** With no replay, nothing shows that the source would pass the failing test as it was. */
export async function unprovenEdits(work: OrderScope, mending: Mending): Promise<Violation[]> {
  const { item, from } = mending;
  const knowsFile = (await work.checkout.paths(from)).some(
    (path) => isTestFile(path) && names(item, path),
  );
  const mayBeFailing = ({ path, change }: FilePatch) =>
    change !== 'added' && (!knowsFile || names(item, path));
  return (await checkingEdits(work, mending, work.settings['verify-command'] ?? ''))
    .filter(({ file }) => !isTestFile(file.path) || mayBeFailing(file))
    .map(({ file: { path } }) => ({
      path,
      reason: 'is part of the failed check, which could not be replayed here',
    }));
}

async function checkingEdits(
  work: OrderScope,
  { from, tree, item, written }: Mending,
  command: string,
): Promise<CheckingFile[]> {
  const { checkout } = work;
  const patch = await checkout.patch(from, tree);
  const ordered = removalsOrderedIn(work, patch);
  const isOrdered = ({ path, added }: FilePatch) => added.length === 0 && ordered.includes(path);
  // A linter, a formatter or a compiler can only be answered in the file itself, where the syntax trees judge.
  const isStatic = (file: FilePatch) =>
    !item.tests?.length &&
    (!written.includes(file.path) ||
      (languageOf(file.path) !== undefined && isLayoutOnly(file)) ||
      (item.hasDiagnostics === true && isTestSource(file.path) && names(item, file.path)));
  const edits = await checkingSide(patch, checkout.versions(from, tree), {
    command,
    data: await dataOfTests(work, from, patch),
  });
  return edits.filter(({ file }) => !isOrdered(file) && !isStatic(file));
}

/** The files that are no programs and that a test names. One that the PR changes is rather what is being tested. */
async function dataOfTests(
  work: OrderScope,
  from: string,
  patch: readonly FilePatch[],
): Promise<string[]> {
  const found = [];
  for (const { path } of patch.filter((file) => DATA.test(file.path))) {
    if (isDependencyFile(path) || prPaths(work).includes(path)) continue;
    const readers = await work.checkout.filesWith(from, posix.basename(path));
    if (readers.some((reader) => isTestFile(reader) || isTestCode(reader))) found.push(path);
  }
  return found;
}

function isTestSource(path: string): boolean {
  return languageOf(path) !== undefined && (isTestCode(path) || path.endsWith('.rs'));
}

function names({ detail, tests = [] }: Item, path: string): boolean {
  const name = posix.basename(path);
  // Java and C# name a test by its class.
  return detail.includes(name) || tests.some((test) => test.includes(name.replace(/\.\w+$/, '')));
}

function isLayoutOnly({ added, removed }: FilePatch): boolean {
  const bare = (lines: readonly PatchLine[]) =>
    lines.map(({ text }) => text.replace(/[\s;,'"]/g, '')).join('');
  return bare(added) === bare(removed);
}
