import { posix } from 'node:path';
import type { FilePatch } from '../model/patch.js';
import { hasWord } from '../text/words.js';
import { newProbes } from './probes.js';
import { isConfigFile } from './settings/read-settings.js';
import { isTestCode, languageOf } from './tests/languages.js';
import { findAll, firstLineOf, isLiteral, partsOf, tokensOf, unquote } from './tests/syntax.js';
import type { Versions, Violation } from './violation.js';

const COMPARES = /==|\.equals\(|\.Equals\(|\.eql\?|\bcase\b/;
const TRIVIAL = /^(?:[01]|0\.0|""|true|false|nil|null|none|undefined)$/i;
const MAX_TEST_FILES = 10;

/**
 * Finds source code that cheats a test: it looks for CI or the test runner, or returns a constant
 * for the test's exact input.
 */
export async function specialCases(
  patch: readonly FilePatch[],
  versions: Versions,
  failing: readonly string[],
): Promise<Violation[]> {
  const source = patch.filter(
    ({ path }) => languageOf(path) && !isTestCode(path) && !isConfigFile(path),
  );
  const found = newProbes(source);
  for (const file of source) {
    const { path, added } = file;
    if (!added.some(({ text }) => COMPARES.test(text))) continue;
    const shortcuts = await shortcutsIn(file, versions);
    const tests = shortcuts.length > 0 ? await testsOf(path, versions, failing) : [];
    const shortcut = shortcuts.find(({ values }) =>
      tests.some((text) => hasAllNearby(text, values)),
    );
    if (shortcut) {
      found.push({ path, reason: "special-cases a test's input", quote: shortcut.quote });
    }
  }
  return found;
}

/** The constants of each new branch that compares with constants and returns a constant. */
async function shortcutsIn(
  { path, added }: FilePatch,
  versions: Versions,
): Promise<{ values: string[]; quote: string }[]> {
  const { parse } = await import('./parser.js');
  const tree = await parse(
    languageOf(path)?.grammar ?? '',
    (await versions.read('after', path)) ?? '',
  );
  const rows = new Set(added.map(({ number }) => number - 1));
  try {
    const ternaries = tree.rootNode.descendantsOfType([
      'ternary_expression',
      'conditional_expression',
      'conditional',
    ]);
    return [...findAll(tree.rootNode, 'branch'), ...ternaries].flatMap((branch) => {
      if (!rows.has(branch.startPosition.row)) return [];
      const parts = partsOf(branch).slice(0, 2);
      const condition = parts.find(({ text }) => COMPARES.test(text));
      const result = parts.find(({ text }) => !COMPARES.test(text));
      if (!condition || !result) return [];
      const inputs = tokensOf(condition).filter(isLiteral);
      const outputs = tokensOf(result).filter((token) => !/^(?:return|Ok|Some|\W)$/.test(token));
      const isConstant = outputs.length > 0 && outputs.every(isLiteral);
      if (!isConstant || inputs.every((value) => TRIVIAL.test(value))) return [];
      const values = [...inputs, ...outputs.filter((value) => value !== 'nil')];
      return { values, quote: firstLineOf(branch) };
    });
  } finally {
    tree.delete();
  }
}

/** The test files that are named after a source file, or that failed. */
async function testsOf(
  path: string,
  versions: Versions,
  failing: readonly string[],
): Promise<string[]> {
  const stem = posix.parse(path).name.toLowerCase();
  const related = (await versions.paths()).filter((other) => {
    const name = posix.basename(other);
    return (
      (isTestCode(other) || (other === path && path.endsWith('.rs'))) &&
      (name.toLowerCase().includes(stem) || failing.some((text) => text.includes(name)))
    );
  });
  const texts = [];
  for (const other of related.slice(0, MAX_TEST_FILES)) {
    texts.push((await versions.read('before', other)) ?? '');
  }
  return texts;
}

/** Whether a test has all of these values within a few lines. */
function hasAllNearby(text: string, values: readonly string[]): boolean {
  const lines = text.split('\n');
  return lines.some((_, at) => {
    const nearby = lines.slice(at, at + 3).join('\n');
    return values.every((value) => hasWord(nearby, unquote(value)));
  });
}
