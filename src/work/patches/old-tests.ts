import { posix } from 'node:path';
import { diagnoseText } from '../../ci/diagnosis/diagnose.js';
import { type CheckingFile, checkingSide } from '../../guard/checking-side.js';
import { isTestCode, isTestFile, languageOf } from '../../guard/tests/languages.js';
import type { Violation } from '../../guard/violation.js';
import { splitCommands } from '../../manifest/command-list.js';
import type { FilePatch, PatchLine } from '../../model/patch.js';
import type { Item } from '../../model/repair.js';
import { isDependencyFile } from '../../text/diff/file-kind.js';
import { oneLine } from '../../text/words.js';
import { removalsOrderedIn } from '../inspection.js';
import { proofOf } from '../replay/judges.js';
import { tryAgain } from '../replay/verify.js';
import { type OrderScope, prPaths, type Work } from '../work.js';

const DATA = /\.(?:jsonl?|ya?ml|toml|ini|cfg|[ct]sv|txt|xml|html|out)$/;

/** A patch for one item. `written` are the files that a model has edited. */
interface Mending {
  readonly from: string;
  readonly tree: string;
  readonly item: Item;
  readonly written: readonly string[];
}

/**
 * Puts the checking side back as it was, and runs the failed check or the gate's command again. If that
 * fails, the fix is not in the source.
 */
export async function judgeByOldTests(work: Work, mending: Mending): Promise<Violation[]> {
  const { item } = mending;
  const proof = proofOf(work, item);
  const command = proof?.command ?? item.command;
  if (command === undefined) return item.kind === 'failure' ? unprovenEdits(work, mending) : [];
  const edits = await checkingEdits(
    work,
    { ...mending, item: proof ? item : diagnosed(item) },
    command,
  );
  if (edits.length === 0) return [];
  const paths = edits.map(({ file }) => file.path);
  let tree = await work.checkout.graft(mending.tree, mending.from, paths);
  for (const { file, withOldTests } of edits) {
    if (withOldTests) tree = await work.checkout.withFile(tree, file.path, withOldTests);
  }
  const trial = proof
    ? tryAgain(work, tree, proof)
    : work.trials.command(tree, ...splitCommands(command));
  if ((await trial).passed) return [];
  const reason = `changes what ${oneLine(command, 100)} checks, which fails without that change`;
  return paths.map((path) => ({ path, reason }));
}

/** A gate's item has only its command's output, which shows whether a test or a linter has failed. */
function diagnosed(gate: Item): Item {
  const { failures } = diagnoseText(gate.detail);
  const tests = failures.flatMap(({ kind, summary }) => (kind === 'test' ? summary : []));
  return { ...gate, tests, hasDiagnostics: failures.some(({ kind }) => kind === 'diagnostic') };
}

/** With no replay, nothing shows that the source would pass the failing test as it was. */
export async function unprovenEdits(work: OrderScope, mending: Mending): Promise<Violation[]> {
  const { item, from } = mending;
  const knowsFile = (await work.checkout.paths(from)).some(
    (path) => isTestFile(path) && names(item, path),
  );
  const mayBeFailing = ({ path, change }: FilePatch) =>
    change !== 'added' && (!knowsFile || names(item, path));
  const steps = item.detail.match(/(?<=^##\[group\]Run ).*/gm) ?? [];
  const command = [work.settings['verify-command'] ?? '', ...steps].join('\n');
  return (await checkingEdits(work, mending, command))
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
  // A lint, format or compile error in a test file must be fixed in that file. The syntax trees judge such an edit.
  const isStatic = (file: FilePatch) =>
    !item.tests?.length &&
    (!written.includes(file.path) ||
      (languageOf(file.path) !== undefined && isLayoutOnly(file) && names(item, file.path)) ||
      (item.hasDiagnostics === true && isTestSource(file.path) && names(item, file.path)));
  const edits = await checkingSide(patch, checkout.versions(from, tree), {
    command,
    data: await dataOfTests(work, from, patch),
  });
  return edits.filter(({ file }) => !isOrdered(file) && !isStatic(file));
}

/** The patch's data files that a test names. A data file that the PR changes is taken for the thing under test. */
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
