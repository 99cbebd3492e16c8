import { withValues } from '../../ci/shell.js';

const RULE =
  /^([^\s:=#.][^:=#\n]*)::?(?!=)([^=\n]*)\n((?:(?:\t.*|#.*|ifn?(?:eq|def).*|else|endif|)\n)*)/gm;

/** The script that `make` would run for some targets, or for the default one. Null if one is missing. */
export function recipeOf(makefile: string, targets: readonly string[]): string | null {
  const text = `${makefile.replace(/\r/g, '').replace(/\\\n\s*/g, ' ')}\n`;
  const rules = [...withValues(text).matchAll(RULE)].map(
    ([, names = '', after = '', body = '']) => ({
      names: names.trim().split(/\s+/),
      needs: after.replace(/#.*/, '').trim().split(/\s+/),
      lines: body.split('\n').flatMap((line) => /^\t\s*[@+-]*(.*)/.exec(line)?.[1] ?? []),
    }),
  );
  const goal = /^\.DEFAULT_GOAL\s*:?=\s*(\S+)/m.exec(text)?.[1] ?? rules[0]?.names[0] ?? '';
  const wanted = new Set(targets.length > 0 ? targets : [goal]);
  const byName = new Map<string, typeof rules>();
  for (const rule of rules) {
    for (const name of rule.names) byName.set(name, [...(byName.get(name) ?? []), rule]);
  }
  const patterns = [...byName.keys()].filter((name) => name.includes('%'));
  // Of the patterns that fit, make takes the one that leaves the least to its `%`.
  patterns.sort((a, b) => b.length - a.length);
  const rulesFor = (target: string) =>
    byName.get(target) ?? byName.get(patterns.find((pattern) => fits(pattern, target)) ?? '');
  if ([...wanted].some((name) => !rulesFor(name))) return null;

  const script: string[] = [];
  // A set is walked to its end even as it grows, and holds each target once.
  for (const target of wanted) {
    for (const { needs, lines } of rulesFor(target) ?? []) {
      const called = lines.flatMap(
        (line) => /^\$[({]MAKE[)}] (.*)/.exec(line)?.[1]?.split(' ') ?? [],
      );
      for (const name of [...needs, ...called]) wanted.add(name);
      script.push(...lines.filter((line) => !/^\$\((info|warning|MAKE)\b/.test(line)));
    }
  }
  return script.join('\n');
}

/** A bare `%` is left aside, since it would also fit every file that a target needs. */
function fits(pattern: string, target: string): boolean {
  const [start = '', end = ''] = pattern.split('%');
  return pattern !== '%' && target.startsWith(start) && target.endsWith(end);
}
