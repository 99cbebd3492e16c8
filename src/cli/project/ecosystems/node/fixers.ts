import { allCommands } from '../../../../ci/shell.js';
import { given, type Guess } from '../../ecosystem.js';
import type { Folder } from '../../files.js';
import { expanded, WRITES } from './commands.js';
import type { Manager, Package } from './package.js';

const FIXER_NAME =
  /^(fix|format|fmt|lint|prettier|eslint|check|style|biome)([:-](fix|write|lint|format|all|prettier|eslint))?$/;
const PRETTIER_CHECKS = /prettier .*(--check|-c\b|-l\b|--list-d)/;

/** The formatter comes first, since a linter's fixer fails when a problem is left. */
export function fixers(folder: Folder, manifest: Package, manager: Manager): Guess[] {
  const { scripts, dependencies, devDependencies } = manifest;
  const source = folder.path('package.json');
  const run = (name: string | undefined) => given(name && source, `${manager} run ${name ?? ''}`);
  const writers = Object.keys(scripts).filter(
    (name) => FIXER_NAME.test(name) && WRITES.test(expanded(scripts, name)),
  );
  if (writers.includes('fix')) return run('fix');
  const isFormatter = (name: string) => /prettier|fmt|format|biome/.test(expanded(scripts, name));

  const exec = { npm: 'npx', pnpm: 'pnpm exec', yarn: 'yarn' }[manager];
  const has = (name: string) => name in devDependencies || name in dependencies;
  const config = folder.find(/^(\.prettierrc|prettier\.config\.)/).map((file) => folder.path(file));
  const prettier =
    folder.whichSays(PRETTIER_CHECKS, ['package.json']) ??
    folder.whereUsed(PRETTIER_CHECKS) ??
    config[0];
  const formatters = [
    ...run(writers.find(isFormatter)),
    ...given(has('prettier') && prettier, `${exec} prettier --write .`),
    ...given(has('@biomejs/biome') && source, `${exec} biome check --write .`),
  ];

  const [lint, more] = allCommands(scripts.lint ?? '');
  const takesFix = !more && /^(eslint|xo|standard|oxlint)$/.test(lint?.[0] ?? '');
  const linters = [
    ...run(writers.find((name) => !isFormatter(name))),
    ...given(takesFix && source, `${manager} run lint ${manager === 'npm' ? '-- ' : ''}--fix`),
  ];
  return [...formatters.slice(0, 1), ...linters.slice(0, 1)];
}
