import { data, Evaluator, Lexer, Parser } from '@actions/expressions';
import { truthy } from '@actions/expressions/result';

/** The contexts whose values are known, such as `matrix`. */
export type Contexts = Readonly<Record<string, unknown>>;

const EXPRESSION = /\$\{\{(.*?)\}\}/gs;
/** A run of a PR on Linux, in which all has gone well and no cache was hit. */
const USUAL_RUN = { github: { event_name: 'pull_request' }, runner: { os: 'Linux' }, steps: {} };

/** Fills in a text's expressions. Null if one of them depends on what is not known. */
export function expand(text: string, contexts: Contexts): string | null {
  const values = [...text.matchAll(EXPRESSION)].map(([, expression = '']) =>
    evaluate(expression, contexts)?.coerceString(),
  );
  if (values.includes(undefined)) return null;
  const filled = text.replace(EXPRESSION, () => values.shift() ?? '');
  return filled.includes('${{') ? null : filled;
}

/** Whether an `if:` holds in the usual run. Null if that depends on what is not known. */
export function isMet(condition: string, contexts: Contexts): boolean | null {
  const expression = condition
    .replace(/^\s*\$\{\{(.*)\}\}\s*$/s, '$1')
    .replace(/\b(success|always)\(\)/g, 'true')
    .replace(/\b(failure|cancelled)\(\)/g, 'false');
  // A step that asks which files have changed runs whenever the code has.
  if (/\b(steps|needs)\.[\w-]*(change|filter|skip)[\w-]*\.outputs/i.test(expression)) return true;
  if (/\bgithub\.(?!event_name\b)/.test(expression)) return null;
  const value = evaluate(expression, { ...contexts, ...USUAL_RUN });
  return value && truthy(value);
}

function evaluate(expression: string, contexts: Contexts): data.ExpressionData | null {
  try {
    const tree = new Parser(new Lexer(expression).lex().tokens, Object.keys(contexts), []).parse();
    const values = JSON.parse(JSON.stringify(contexts), data.reviver) as data.Dictionary;
    return new Evaluator(tree, values).evaluate();
  } catch {
    return null;
  }
}

/** The entries whose expressions can be filled in. */
export function expandAll(
  all: Readonly<Record<string, string>>,
  contexts: Contexts,
): Record<string, string> {
  return Object.fromEntries(
    Object.entries(all).flatMap(([name, value]) => {
      const filled = expand(value, contexts);
      return filled === null ? [] : [[name, filled] as const];
    }),
  );
}
