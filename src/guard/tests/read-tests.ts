import type { Node } from 'web-tree-sitter';
import {
  alwaysFails,
  isVacuous,
  readCall,
  readCondition,
  readFailure,
  readValue,
} from './checks.js';
import {
  escape,
  escapesOfHandlers,
  escapesOfMarks,
  escapesOfSetting,
  escapesOfWrapper,
  handlerIn,
} from './escapes.js';
import { type Heading, headingOfCall, headingOfDeclaration } from './headings.js';
import { isTestCode } from './languages.js';
import { addCheck, conditionsIn, type Scope, type TestFile, within } from './scope.js';
import {
  argumentsOf,
  chainOf,
  conditionOf,
  findAll,
  is,
  isLiteral,
  type Link,
  parametersOf,
  partsOf,
  pathOf,
  tokensOf,
} from './syntax.js';
import type { Escape, Helper, Unit } from './units.js';

const EXPECTED = /^(?:(?:let|const|val|var|mut) )*(?:want|expect|exp\b|tolerance|epsilon)/i;
const SKIPS_THE_MODULE = /^(?:pytestmark\b[^]*(?:skip|xfail)|__test__ = False|collect_ignore)/;
const GO_TABLE = /^(?:\[\]|map\[\w+\])struct/;

/** Walks a file, and lists its units with their checks and escapes. */
export function readUnits(root: Node, file: TestFile): Unit[] {
  const unit = emptyUnit(file.path);
  const units = [unit];
  visitAll(root.namedChildren, { file, units, unit, inTests: isTestCode(file.path), escapes: [] });
  return units;
}

/** Reads the helpers that have one of these names, whether or not the patch changes them. */
export function readHelpers(file: TestFile, names: ReadonlySet<string>): Helper[] {
  return [...file.helpers]
    .filter(([name]) => names.has(name))
    .map(([name, node]) => {
      const unit = { ...emptyUnit(file.path), name, parameters: parametersOf(node) };
      visitAll(partsOf(node), { file, units: [], unit, inTests: true, escapes: [] });
      return unit;
    });
}

function emptyUnit(path: string): Unit {
  return {
    path,
    name: '',
    fullName: '',
    isTest: false,
    text: '',
    quote: '',
    escapes: [],
    checks: [],
    calls: [],
    doesWork: false,
  };
}

/** Visits statements in order. Like `visit`, it returns the early exits that the statements contain. */
function visitAll(nodes: readonly Node[], scope: Scope): Escape[] {
  const { unit, file } = scope;
  const exits: Escape[] = [];
  const marks: Node[] = [];
  const checksBefore = unit.checks.length;
  for (const node of nodes) {
    if (is(node, 'fileMark', 'comment')) {
      unit.escapes.push(...escapesOfMarks([node], file.language));
    } else if (is(node, 'mark')) marks.push(node);
    else {
      // A branch that leaves right after its check hides nothing.
      const followsCheck =
        is(node, 'exit') && scope.escapes.length > 0 && unit.checks.length > checksBefore;
      const found = visit(node, within(scope, exits), marks.splice(0));
      if (!followsCheck) exits.push(...found);
    }
  }
  return exits;
}

function visit(node: Node, outer: Scope, marks: readonly Node[] = []): Escape[] {
  const { language } = outer.file;
  if (is(node, 'function', 'container')) {
    const mayBeTest = outer.inTests && !outer.unit.isTest;
    visitUnit(node, headingOfDeclaration(node, marks, language, mayBeTest), outer);
    return [];
  }
  const scope = within(
    outer,
    escapesOfMarks(marks, language).map((one) => ({ ...one, kind: 'condition' })),
  );
  if (is(node, 'branch')) return visitBranch(node, scope);
  if (is(node, 'call')) visitCall(node, chainOf(node), scope);
  else if (language.grammar === 'ruby' && isBareCall(node)) {
    visitCall(node, [{ name: node.text, args: [] }], scope);
  } else if (is(node, 'assert')) visitAssert(node, scope);
  else return visitParts(node, scope);
  return [];
}

/** Ruby calls a method without arguments by its name alone. */
function isBareCall(node: Node): boolean {
  return is(node, 'name') && /statement|^then|modifier/.test(node.parent?.type ?? '');
}

function visitParts(node: Node, scope: Scope): Escape[] {
  readData(node, scope);
  const parts = node.namedChildren;
  const handlers = parts.filter((part) => is(part, 'handler'));
  const swallowing = escapesOfHandlers(handlers, scope.file.language);
  if (node.type === 'with_statement' && /^with [\w.]*suppress\(/.test(node.text)) {
    swallowing.push(escape('catch', node, []));
  }
  const exits = [
    ...visitAll(
      parts.filter((part) => !handlers.includes(part)),
      within(scope, swallowing),
    ),
    ...handlers.flatMap((handler) => visitAll(handler.namedChildren, scope)),
  ];
  if (is(node, 'lambda')) return [];
  if (!is(node, 'exit')) return exits;
  // A Go callback fails by returning an error.
  if (!/^return (?:fmt\.Errorf|errors\.New)/.test(node.text)) {
    return [escape('exit', node, conditionsIn(scope))];
  }
  addFailure(node, scope, 'helper');
  return [];
}

function readData(node: Node, scope: Scope): void {
  if (is(node, 'binding')) {
    if (SKIPS_THE_MODULE.test(node.text)) scope.unit.escapes.push(escape('skip', node));
    else if (EXPECTED.test(node.text) && tokensOf(node).some(isLiteral)) {
      addData([node], 'value', scope);
    }
  } else if (node.type === 'composite_literal' && GO_TABLE.test(node.text) && node.lastNamedChild) {
    addData(partsOf(node.lastNamedChild), 'case', scope);
  }
}

function addData(nodes: readonly Node[], kind: 'value' | 'case', scope: Scope): void {
  for (const node of nodes) {
    addCheck(node, kind, readValue(tokensOf(node)), { ...scope, escapes: [] });
  }
}

function visitUnit(node: Node, heading: Heading, outer: Scope): void {
  const { name, isTest } = heading;
  const { text } = node;
  const around = [...outer.unit.escapes, ...outer.escapes.filter(({ kind }) => kind !== 'catch')];
  const unit = {
    ...emptyUnit(outer.file.path),
    name,
    fullName: `${outer.unit.fullName}\n${name}`,
    isTest,
    text,
    quote:
      text
        .split('\n', 20)
        .find((line) => line.includes(name))
        ?.trim() ?? '',
    escapes: [...around, ...heading.escapes.map((one) => spelledOut(one, node))],
  };
  const scope = { ...outer, unit, escapes: [], inTests: outer.inTests || heading.isMarked };
  if (scope.inTests) scope.units.push(unit);
  outer.unit.doesWork = true;
  addData(heading.cases, 'case', scope);
  if (!scope.file.unchanged.has(text)) visitAll(heading.body, scope);
}

/** The option `{ skip }` stands for the condition that is stored in the variable. */
function spelledOut(option: Escape, { tree }: Node): Escape {
  if (option.tokens.join() !== 'skip') return option;
  const variable = findAll(tree.rootNode, 'binding').find(({ text }) => text.startsWith('skip ='));
  return variable ? { ...option, tokens: tokensOf(variable) } : option;
}

function visitBranch(node: Node, scope: Scope): Escape[] {
  const condition = conditionOf(node);
  if (!condition) return [];
  const tokens = [...(node.type.startsWith('unless') ? ['!'] : []), ...tokensOf(condition)];
  const alternative = node.childForFieldName('alternative');
  const isHeader = (part: Node) =>
    part.equals(condition) ||
    (part.startIndex < condition.startIndex && !node.type.endsWith('modifier'));
  const isOtherwise = (part: Node) => is(part, 'otherwise') || alternative?.equals(part) === true;
  const parts = partsOf(node);
  const body = parts.filter((part) => !isHeader(part) && !isOtherwise(part));
  visitAll(parts.filter(isHeader), scope);
  return [
    ...visitAll(body, within(scope, [escape('condition', node, tokens)])),
    ...visitAll(
      parts.filter(isOtherwise),
      within(scope, [escape('condition', node, ['!', ...tokens])]),
    ),
  ];
}

function visitAssert(node: Node, scope: Scope): void {
  const tokens = partsOf(node).slice(0, 1).flatMap(tokensOf);
  if (/^false$/i.test(tokens.join())) addFailure(node, scope);
  else if (!isVacuous(tokens)) addCheck(node, 'assertion', readCondition(tokens), scope);
}

function visitCall(node: Node, links: readonly Link[], scope: Scope): void {
  const { language, helpers } = scope.file;
  const heading = scope.inTests ? headingOfCall(node, links, language) : undefined;
  if (heading) {
    visitUnit(node, heading, scope);
    return;
  }
  const path = pathOf(links);
  const args = links.flatMap((link) => link.args);
  const asserts = language.assertion.test(path);
  const last = links.at(-1);
  if (last) {
    scope.unit.calls.push({ name: last.name, args: argumentsOf(last), escapes: scope.escapes });
  }
  scope.unit.escapes.push(...escapesOfSetting(node, links));
  if (language.skipCall.test(path)) {
    const tokens = [...conditionsIn(scope), last?.name ?? '', ...args.flatMap(tokensOf)];
    scope.unit.escapes.push(escape('skip', node, tokens));
  } else if (language.failure.test(path) || (asserts && alwaysFails(links))) {
    addFailure(node, scope);
  } else if (asserts) addAssertion(node, links, scope);
  else {
    scope.unit.doesWork = true;
    const isHelper = helpers.has(path.replace(/^(?:self|this)\./, ''));
    if (isHelper) addCheck(node, 'helper', { ...readCall(links), strength: undefined }, scope);
  }

  // The arguments of an assertion are part of it, unless they contain functions.
  const inner = asserts ? args.filter((arg) => findAll(arg, 'lambda').length > 0) : args;
  const wrapped = within(scope, escapesOfWrapper(node, links, language));
  for (const arg of inner) visit(arg, arg === handlerIn(links) ? scope : wrapped);
}

function addAssertion(node: Node, links: readonly Link[], scope: Scope): void {
  const start = links.findIndex((_, at) =>
    scope.file.language.assertion.test(pathOf(links.slice(0, at + 1))),
  );
  // In `total.should.equal(1)` the subject is no argument.
  const hasSubject = links
    .slice(0, start)
    .some(({ name }) => !/^(?:self|this|t|it|chai|Assert\w*)$/.test(name));
  const hasFunction = links.some(({ args }) => args.some((arg) => is(arg, 'lambda')));
  if (hasSubject || hasFunction || !isVacuous(links.flatMap(argumentsOf).flat())) {
    addCheck(node, 'assertion', readCall(links, start), scope);
  }
}

/** A failure checks the opposite of the nearest condition around it. */
function addFailure(node: Node, scope: Scope, kind: 'assertion' | 'helper' = 'assertion'): void {
  const condition = scope.escapes.findLast((one) => one.kind === 'condition');
  if (condition && isVacuous(condition.tokens)) return;
  const escapes = scope.escapes.filter((one) => one !== condition);
  const reading = readFailure(condition?.tokens ?? ['fail']);
  addCheck(node, kind, reading, { ...scope, escapes }, condition?.quote);
}
