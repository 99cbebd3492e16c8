import type { Node } from 'web-tree-sitter';

/**
 * The grammars' names for each construct. No name has two meanings across the grammars, so they
 * share one list.
 */
const TYPES = {
  function:
    'function_declaration function_definition function_item method_declaration method_definition method singleton_method',
  lambda:
    'arrow_function function_expression func_literal lambda lambda_expression closure_expression annotated_lambda lambda_literal do_block',
  container: 'class_declaration class_definition class module mod_item object_declaration',
  call: 'call call_expression method_invocation invocation_expression macro_invocation infix_expression',
  member:
    'member_expression attribute selector_expression field_expression scoped_identifier generic_function navigation_expression member_access_expression generic_name parenthesized_expression non_null_expression await_expression',
  name: 'identifier property_identifier field_identifier constant this self',
  arguments: 'arguments argument_list value_arguments',
  unparsed: 'token_tree template_string',
  types: 'type_arguments type_argument_list',
  branch:
    'if_statement if_expression if unless elsif elif_clause if_modifier unless_modifier preproc_if',
  otherwise: 'else_clause else elif_clause elsif preproc_else',
  handler: 'catch_clause except_clause catch_block rescue',
  exit: 'return_statement return_expression return continue_statement continue_expression next',
  throw: 'throw_statement raise_statement throw_expression',
  assert: 'assert_statement',
  mark: 'decorator attribute_item',
  ownMark: 'annotation marker_annotation attribute',
  markList: 'modifiers attribute_list',
  fileMark: 'inner_attribute_item file_annotation',
  binding:
    'variable_declarator assignment short_var_declaration let_declaration property_declaration keyed_element pair keyword_argument',
  comment: 'comment line_comment block_comment',
};
const SETS = new Map(
  Object.entries(TYPES).map(([kind, names]) => [kind, new Set(names.split(' '))]),
);

export function is(node: Node | null | undefined, ...kinds: (keyof typeof TYPES)[]): boolean {
  return kinds.some((kind) => SETS.get(kind)?.has(node?.type ?? ''));
}

export function findAll(node: Node, ...kinds: (keyof typeof TYPES)[]): Node[] {
  return node
    .descendantsOfType(kinds.flatMap((kind) => TYPES[kind].split(' ')))
    .filter(({ isNamed }) => isNamed);
}

export function partsOf(node: Node): Node[] {
  return node.namedChildren.filter((child) => !is(child, 'comment'));
}

/** Whether a tree has more levels than this. It is measured without recursion. */
export function isDeeperThan(root: Node, levels: number): boolean {
  let nodes = [root];
  for (let left = levels; left > 0; left--) {
    nodes = nodes
      .filter((node) => node.descendantCount > left)
      .flatMap((node) => node.namedChildren);
  }
  return nodes.length > 0;
}

export function firstLineOf({ text }: Node): string {
  return text.slice(0, 500).split('\n', 1).join('').trim();
}

export function nameOf(node: Node): string {
  const name = node.childForFieldName('name') ?? partsOf(node).find((part) => is(part, 'name'));
  return name?.text ?? '';
}

/** The names that a call gives values to, in order. */
export function parametersOf(declaration: Node): string[] {
  const list =
    declaration.childForFieldName('parameters') ??
    declaration.childForFieldName('parameter') ??
    partsOf(declaration).find(({ type }) => type === 'function_value_parameters');
  if (!list) return [];
  return (is(list, 'name') ? [list] : partsOf(list))
    .flatMap((part) => {
      // Go gives several names one type.
      const names = part.childrenForFieldName('name').map(({ text }) => text);
      return names.length > 0 ? names : is(part, 'name') ? part.text : nameOf(part);
    })
    .filter((name) => name !== 'self');
}

export function conditionOf(branch: Node): Node | undefined {
  return branch.childForFieldName('condition') ?? partsOf(branch)[0];
}

/** One name in a chain of calls, with what was passed to it. */
export interface Link {
  readonly name: string;
  readonly args: Node[];
  /** The names between its angle brackets. */
  types?: readonly string[];
}

export function pathOf(links: readonly Link[]): string {
  return links.map(({ name }) => name).join('.');
}

/** The tokens of each argument. A function has none, since what it asserts is read by itself. */
export function argumentsOf({ args }: Link): string[][] {
  return args.flatMap((arg) => {
    if (arg.type !== 'token_tree') return [is(arg, 'lambda') ? [] : tokensOf(arg)];
    // The grammar leaves the arguments of a Rust macro unparsed.
    const commas = arg.children.filter(({ type }) => type === ',');
    const cuts = [0, ...commas.map(({ startIndex }) => startIndex - arg.startIndex)];
    const text = withoutComments(arg);
    return cuts
      .map((cut, at) => tokenize(text.slice(cut, cuts[at + 1])))
      .filter((one) => one.length > 0);
  });
}

/** `expect(x).not.toBe(1)` is three links. A block that follows a call counts as an argument. */
export function chainOf(call: Node, links: Link[] = []): Link[] {
  for (const [index, part] of partsOf(call).entries()) {
    const last = links.at(-1);
    const isOperand = call.type === 'infix_expression' && index !== 1;
    if (isOperand && index === 0) links.push({ name: 'it', args: [part] });
    else if (isOperand || is(part, 'lambda', 'unparsed') || part.type === 'block') {
      last?.args.push(part);
    } else if (is(part, 'arguments')) last?.args.push(...partsOf(part));
    else if (is(part, 'types') && last) last.types = part.text.match(/\w+/g) ?? [];
    else if (is(part, 'name')) links.push({ name: part.text, args: [] });
    else if (is(part, 'call', 'member')) chainOf(part, links);
    else if (links.length === 0) links.push({ name: '', args: [part] });
  }
  return links;
}

const TOKEN =
  /"""[^]*?"""|"(?:\\[^]|[^"\\])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`|\d[\w.]*(?:(?<=e)-\d+)?|\w+|[<>=!]==?|[=-]>|&&|\|\||[^\s(),;{}]/g;

/** The words of some code, whatever its layout, comments and kind of quotes. */
export function tokensOf(node: Node): string[] {
  return tokenize(withoutComments(node));
}

/** Comments are replaced by spaces, so that positions do not shift. */
function withoutComments(node: Node): string {
  const comments = /\/[/*]|#/.test(node.text) ? findAll(node, 'comment') : [];
  return comments.reduce(
    (code, { text }) => code.replace(text, ' '.repeat(text.length)),
    node.text,
  );
}

function tokenize(code: string): string[] {
  const plain = (text: string) =>
    text.replace(/^(?:"""|.)|(?:"""|.)$|\\(?=["'{}])/g, '').replace(/\s+/g, ' ');
  return (code.match(TOKEN) ?? []).map((token) => (isText(token) ? `"${plain(token)}"` : token));
}

export function unquote(token: string): string {
  return isText(token) ? token.slice(1, -1) : token;
}

export function isNumber(token: string): boolean {
  return /^\d/.test(token);
}

export function isText(token: string): boolean {
  return token.length > 1 && /^["'`]/.test(token);
}

export function isLiteral(token: string): boolean {
  return isText(token) || /^(?:\d|(?:true|false|nil|null|none|undefined)$)/i.test(token);
}
