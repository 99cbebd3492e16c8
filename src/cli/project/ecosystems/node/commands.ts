import { allCommands, operandsOf } from '../../../../ci/shell.js';
import type { Reading, Role } from '../../ecosystem.js';
import { NOT_IN_SANDBOX } from '../../programs.js';
import type { Package } from './package.js';

const VALUED =
  /^(--filter|-F|--workspace|--prefix|--dir|-C|--cwd|--loglevel|--include|--omit|--network-timeout|--cache|--reporter)$/;
export const WRITES =
  /(--write|--fix(?!-)|--apply|prettier.* -w)\b|\b(dprint fmt|oxfmt)\b(?!.*--check)/;
const SLOW_OR_ENDLESS =
  /e2e|browser|integration|smoke|bench|perf|visual|story|watch|update|upload|docs|size/;
/** These compare with the base branch, which the sandbox's checkout may not have. */
const NEEDS_BASE = /\bnx affected\b|--(affected|changed|since)\b|\borigin\//;
const NO_PREPARATION = /publish|release|deploy|start|serve|dev|audit|version|migrat|seed|^db/;
/** By a script's name, or a program's. */
const ROLES: readonly [RegExp, Role][] = [
  [/^(test|unit|spec|cover|ci$|jest|vitest|mocha|ava$|tap$|c8$|nyc$)|[:-]tests?$/, 'test'],
  [
    /lint|type|^tsc|check|format|^fmt|^prettier|^biome|^knip|^xo$|^standard$|verify|validate/,
    'check',
  ],
  [/^(build|compile|generate|codegen)\b|prepare$/, 'build'],
];
const CHECKERS = /^(eslint|prettier|tsc|biome|oxlint|stylelint)$/;
const CALLERS = /^(p?npm|yarn|run-[sp]|npm-run-all)$/;
const INSTALLS = /^(install|i|ci|clean-install|add|update|up|remove|uninstall|link)$/;
const INSTALLS_NOTHING_HERE = /^(-\w?g\w?|--global|-v|--version)$/;
const BEFORE_NAME = /^(run|run-script|exec|turbo|nx|run-many)$/;

export function read(scripts: Package['scripts'], words: readonly string[]): Reading | null {
  const [program, ...rest] = asNpm(words);
  if (program === 'node') return rest.includes('--test') ? { role: 'test', name: 'node' } : null;
  const ownArguments = rest.slice(0, rest.includes('--') ? rest.indexOf('--') : undefined);
  const operands = operandsOf(
    ownArguments,
    program === 'npm' ? new RegExp(`^-w$|${VALUED.source}`) : VALUED,
  );
  const [verb = program === 'yarn' ? 'install' : '', ...targets] = operands;
  if (INSTALLS.test(verb)) {
    if (rest.some((word) => INSTALLS_NOTHING_HERE.test(word))) return null;
    return { role: targets.length > 0 || verb.startsWith('up') ? 'alters' : 'install', name: verb };
  }

  const name = operands.find((word) => !BEFORE_NAME.test(word)) ?? '';
  const body = `${rest.join(' ')}\n${expanded(scripts, name)}`;
  const isOutOfReach = allCommands(body)
    .flat()
    .some((word) => NOT_IN_SANDBOX.test(word));
  if (
    isOutOfReach ||
    SLOW_OR_ENDLESS.test(name) ||
    NEEDS_BASE.test(body) ||
    WRITES.test(body) ||
    /--watch\b(?!=)/.test(body)
  ) {
    return null;
  }
  // Any other script that CI runs before its tests may well prepare them.
  const other = Object.hasOwn(scripts, name) && !NO_PREPARATION.test(name) ? 'build' : undefined;
  const role = ROLES.find(([pattern]) => pattern.test(name))?.[1] ?? other;
  // Some projects call every check a test.
  const programs = allCommands(expanded(scripts, name))
    .map(asNpm)
    .map(([one = '']) => one)
    .filter((one) => !CALLERS.test(one));
  const onlyChecks =
    role === 'test' && programs.length > 0 && programs.every((one) => CHECKERS.test(one));
  return role ? { role: onlyChecks ? 'check' : role, name: operands.join(' ') } : null;
}

/** Node can run a package's script by itself. */
function asNpm(words: readonly string[]): readonly string[] {
  return words[0] === 'node' && words[1] === '--run' ? ['npm', 'run', ...words.slice(2)] : words;
}

/** A script with those that it calls. */
export function expanded(scripts: Package['scripts'], name: string): string {
  const reached = new Set(Object.hasOwn(scripts, name) ? [name] : []);
  for (const one of reached) {
    for (const [program = '', ...rest] of allCommands(scripts[one] ?? '').map(asNpm)) {
      if (!CALLERS.test(program)) continue;
      for (const word of rest) if (Object.hasOwn(scripts, word)) reached.add(word);
    }
  }
  return [...reached].map((one) => scripts[one]).join('\n');
}
