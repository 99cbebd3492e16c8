import type { Check, Helper, Unit } from './units.js';

/** The checks that a unit makes through helpers, as if they were written out in it. */
export function checksThrough(
  { path, calls }: Unit,
  helpers: ReadonlyMap<string, readonly Helper[]>,
): Check[] {
  return calls.flatMap(({ name, args, escapes }) => {
    const named = helpers.get(name) ?? [];
    const helper = named.length === 1 ? named[0] : named.find((one) => one.path === path);
    if (!helper) return [];
    return helper.checks.map((check) => ({
      ...check,
      tokens: check.tokens.flatMap((token, at) =>
        check.tokens[at - 1] === '.' ? token : (args[helper.parameters.indexOf(token)] ?? token),
      ),
      escapes: [...escapes, ...helper.escapes, ...check.escapes],
    }));
  });
}
