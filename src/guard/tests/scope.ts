import type { Node } from 'web-tree-sitter';
import type { Language } from './languages.js';
import { findAll, firstLineOf, is, nameOf } from './syntax.js';
import type { Check, Escape, Reading, Unit } from './units.js';

export interface TestFile {
  readonly path: string;
  readonly language: Language;
  /** The texts of the units that the patch leaves alone. They are listed, but not looked into. */
  readonly unchanged: ReadonlySet<string>;
  /** The file's functions that contain assertions, by name. */
  readonly helpers: ReadonlyMap<string, Node>;
}

/** Where a walk through a test file stands. */
export interface Scope {
  readonly file: TestFile;
  readonly units: Unit[];
  readonly unit: Unit;
  /** Rust keeps its tests beside the source, and assertions in the source are not tests. */
  readonly inTests: boolean;
  /** The escapes between the start of the unit and this point. */
  readonly escapes: readonly Escape[];
}

export function within(scope: Scope, escapes: readonly Escape[]): Scope {
  return escapes.length > 0 ? { ...scope, escapes: [...scope.escapes, ...escapes] } : scope;
}

export function conditionsIn({ escapes }: Scope): string[] {
  return escapes.flatMap(({ kind, tokens }) => (kind === 'condition' ? tokens : []));
}

export function addCheck(
  node: Node,
  kind: Check['kind'],
  reading: Reading,
  { unit, escapes, inTests }: Scope,
  quote = firstLineOf(node),
): void {
  if (!inTests) return;
  unit.checks.push({ ...reading, kind, escapes, quote });
  unit.doesWork = true;
}

export function helpersIn(root: Node, { assertion, failure }: Language): Map<string, Node> {
  const asserts = (name: string) => assertion.test(name) || failure.test(name);
  const lambdas = root
    .descendantsOfType('variable_declarator')
    .filter((one) => is(one.lastNamedChild, 'lambda'));
  const helpers = [...findAll(root, 'function'), ...lambdas].filter(({ text }) =>
    text.match(/[\w.]+/g)?.some(asserts),
  );
  return new Map(
    helpers.map((one) => [nameOf(one), is(one, 'function') ? one : (one.lastNamedChild ?? one)]),
  );
}
