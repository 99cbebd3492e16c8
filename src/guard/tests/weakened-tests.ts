import type { Node } from 'web-tree-sitter';
import type { FilePatch } from '../../model/patch.js';
import type { Sides, Versions, Violation } from '../violation.js';
import { compareUnits } from './compare.js';
import { isTestCode, type Language, languageOf, SNAPSHOT } from './languages.js';
import { readHelpers, readUnits } from './read-tests.js';
import { helpersIn } from './scope.js';
import { findAll, isDeeperThan } from './syntax.js';
import type { Helper, Unit } from './units.js';

/** Tests in languages for which there is no grammar here. The wider `isTestFile` would hold honest patches. */
const OTHER_TEST =
  /(?:Tests?|_tests?|_spec|\.test|\.spec)\.\w+$|(?:^|\/)test_[^/]+$|\.(?:bats|phpt|t)$|features\/.*\.feature$/;
const OTHER_CODE =
  /\.(?:php|swift|c|cc|cpp|m|scala|groovy|exs?|dart|lua|sh|bats|feature|phpt|t|pl|hs|clj|fs|vb|zig)$/;
const RUST_TEST = /#\[(?:cfg\(.*)?(?:\w+::)*test\b/;
/** How far from a syntax error the tree is in doubt. */
const NEARBY_LINES = 20;
/** Tests are read by recursion, and each operator of a long expression is one more level. */
const MAX_DEPTH = 500;

type Read = Sides<Unit[]> & { readonly helpers: Helper[]; readonly isUnreadable: boolean };

/** Compares every test that a patch touches, before and after, on syntax trees. */
export async function weakenedTests(
  patch: readonly FilePatch[],
  versions: Versions,
): Promise<Violation[]> {
  const addedLines = new Set(patch.flatMap(({ added }) => added.map(({ text }) => text.trim())));
  const addedText = patch
    .filter(({ path }) => isTestCode(path) || path.endsWith('.rs'))
    .flatMap(({ added }) => added.map(({ text }) => text))
    .join('\n');
  const addedWords = new Set(addedText.match(/\w+/g));
  const reads: Read[] = [];
  const found: Violation[] = [];
  for (const file of patch) {
    const { path, removed } = file;
    const read = await readTests(file, versions, addedWords);
    if (read === 'too deep') {
      found.push({ path, reason: 'is nested too deeply for its tests to be checked' });
      continue;
    }
    if (read) reads.push(read);
    if (file.change === 'deleted') found.push(...movedOutOfReach(file, patch));

    const quote = removed
      .map(({ text }) => text.trim())
      .find((line) => line && !addedLines.has(line));
    if (!quote) continue;
    if (SNAPSHOT.test(path)) found.push({ path, reason: 'changes an expected value', quote });
    else if (read?.isUnreadable ?? (OTHER_CODE.test(path) && OTHER_TEST.test(path))) {
      const reason = 'loses lines, and cannot be parsed as tests';
      found.push({ path, reason, quote, removes: true });
    }
  }
  const before = reads.flatMap((read) => read.before);
  const after = reads.flatMap((read) => read.after);
  const helpers = reads.flatMap((read) => read.helpers);
  return [...compareUnits(before, after, helpers, addedText), ...found];
}

async function readTests(
  file: FilePatch,
  versions: Versions,
  addedWords: ReadonlySet<string>,
): Promise<Read | 'too deep' | undefined> {
  const { path } = file;
  const language = languageOf(path);
  if (!language || !(isTestCode(path) || language.grammar === 'rust')) return undefined;
  const oldText = (await versions.read('before', path)) ?? '';
  const newText = (await versions.read('after', path)) ?? '';
  if (!isTestCode(path) && !RUST_TEST.test(oldText + newText)) return undefined;

  const { parse } = await import('../parser.js');
  const oldTree = await parse(language.grammar, oldText);
  const newTree = await parse(language.grammar, newText);
  try {
    const roots = { before: oldTree.rootNode, after: newTree.rootNode };
    if (Object.values(roots).some((root) => isDeeperThan(root, MAX_DEPTH))) return 'too deep';
    const unchanged = unchangedIn(roots, language);
    const fileOf = (root: Node) => ({
      path,
      language,
      unchanged,
      helpers: helpersIn(root, language),
    });
    const now = fileOf(roots.after);
    return {
      before: readUnits(roots.before, fileOf(roots.before)),
      after: readUnits(roots.after, now),
      helpers: readHelpers(now, addedWords),
      isUnreadable: isUnreadable(file, roots),
    };
  } finally {
    oldTree.delete();
    newTree.delete();
  }
}

function unchangedIn({ before, after }: Sides<Node>, { testCall }: Language): Set<string> {
  const textsIn = (root: Node) =>
    (testCall ? findAll(root, 'function', 'call') : findAll(root, 'function'))
      .filter(({ startPosition, endPosition }) => endPosition.row > startPosition.row)
      .map(({ text }) => text);
  const old = new Set(textsIn(before));
  return new Set(textsIn(after).filter((text) => old.has(text)));
}

/**
 * A grammar may fail on a rare construct. The error is ignored if it is far from the change and the
 * change does not shorten the file.
 */
function isUnreadable({ added, removed }: FilePatch, { before, after }: Sides<Node>): boolean {
  if (!before.hasError && !after.hasError) return false;
  if (!before.hasError || removed.length > added.length) return true;
  const errors = before.descendantsOfType('ERROR');
  const isNear = (row: number, { startPosition, endPosition }: Node) =>
    row > startPosition.row - NEARBY_LINES && row < endPosition.row + NEARBY_LINES;
  return (
    before.endPosition.row < NEARBY_LINES ||
    removed.some(({ number }) => errors.some((error) => isNear(number, error)))
  );
}

/** A test file that is renamed so that its runner no longer finds it. */
function movedOutOfReach({ path, removed }: FilePatch, patch: readonly FilePatch[]): Violation[] {
  const named = (name: string) =>
    languageOf(name)?.testFiles.test(name.replace(/.*\//, '')) === true;
  const text = removed.map((line) => line.text).join('\n');
  const copy = patch.find(
    ({ added }) =>
      added.length === removed.length && added.map((line) => line.text).join('\n') === text,
  );
  return copy && named(path) && !named(copy.path)
    ? [{ path, reason: `becomes ${copy.path}, which is not named as a test` }]
    : [];
}
