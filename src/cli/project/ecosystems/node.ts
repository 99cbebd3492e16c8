import { z } from 'zod';
import { parseJson } from '../../../text/json.js';
import type { ProjectJob } from '../ci/jobs.js';
import { type Detect, firstOf, given, type Guess } from '../ecosystem.js';
import type { Folder } from '../files.js';
import { inputOf, languageStep, type ToolStep } from '../toolchain.js';

const names = z.record(z.string(), z.string()).catch({});
const packageSchema = z.object({
  packageManager: z.string().catch(''),
  scripts: names,
  dependencies: names,
  devDependencies: names,
});
type Package = z.infer<typeof packageSchema>;

const MANAGERS = [
  { name: 'pnpm', lock: 'pnpm-lock.yaml', frozen: 'install --frozen-lockfile', exec: 'pnpm exec' },
  { name: 'yarn', lock: 'yarn.lock', frozen: 'install --frozen-lockfile', exec: 'yarn' },
  { name: 'npm', lock: 'package-lock.json', frozen: 'ci', exec: 'npx' },
] as const;
type Manager = (typeof MANAGERS)[number];

const PNPM_ACTION = /^pnpm\/(action-)?setup@/;
/** With these, `test` starts a browser or an editor, which the sandbox does not have. */
const NEEDS_DISPLAY = /^(@vscode\/test-|vscode-test$|@?playwright|cypress$|karma$)/;
const WRITES = /(--write|--fix(?!-)|--apply|prettier.* -w)\b|\b(dprint fmt|oxfmt)\b(?!.*--check)/;
const FIXER_NAME =
  /^(fix|format|fmt|lint|prettier|eslint|check|style|biome)([:-](fix|write|lint|format|all|prettier|eslint))?$/;
const PRETTIER_CHECKS = /prettier .*(--check|-c\b|-l\b|--list-d)/;

export const node: Detect = (folder, jobs) => {
  const manifest = parseJson(folder.read('package.json'), packageSchema);
  const manager = manifest && managerOf(folder, manifest, jobs);
  if (!manager) return null;
  const { scripts, packageManager, devDependencies } = manifest;
  const { name, lock } = manager;
  const source = folder.path('package.json');
  const script = (wanted: string) => {
    const body = scripts[wanted];
    const checks = body && !WRITES.test(body) && !/no test specified|--watch\b(?!=)/.test(body);
    return given(checks && source, `${name} run ${wanted}`);
  };
  const frozen = folder.read(lock).includes('__metadata:') ? 'install --immutable' : manager.frozen;
  // Corepack keeps its downloads under HOME, which the sandbox does not share with the job.
  const needsCorepack =
    /^yarn@[2-9]/.test(packageManager) && !/^yarnPath:/m.test(folder.read('.yarnrc.yml'));
  const needsDisplay = Object.keys(devDependencies).some((one) => NEEDS_DISPLAY.test(one));
  return {
    name,
    inCi: /^actions\/setup-node@|^(p?np[mx]|yarn|node)$/,
    toolchain: toolchain(folder, jobs, manager, manifest),
    setup: [
      ...given(needsCorepack && source, 'corepack enable'),
      ...firstOf(
        given(folder.has(lock) && folder.path(lock), `${name} ${frozen}`),
        given(source, `${name} install`),
      ),
    ],
    isInstalled: 'test -d node_modules',
    fix: fixers(folder, manifest, manager),
    verify: [
      ...script('lint'),
      ...firstOf(...['typecheck', 'type-check', 'check-types'].map(script)),
      ...firstOf(...[...(needsDisplay ? [] : ['test:ci', 'test']), 'test:unit'].map(script)),
    ],
  };
};

function managerOf(
  folder: Folder,
  { packageManager }: Package,
  jobs: readonly ProjectJob[],
): Manager | undefined {
  const declared = packageManager.split('@')[0];
  if (declared) return MANAGERS.find(({ name }) => name === declared);
  const locked = MANAGERS.filter(({ lock }) => folder.has(lock));
  const isOthers = (one: Folder) => one.first('bun.lock', 'bun.lockb', 'deno.lock');
  if (locked.length === 0 && [folder, folder.top].some(isOthers)) return undefined;
  const uses = ({ name }: Manager) =>
    jobs.filter(({ scripts }) => new RegExp(`^${name}\\b`, 'm').test(scripts.join('\n'))).length;
  return (locked.length > 0 ? locked : MANAGERS.toReversed()).sort((a, b) => uses(b) - uses(a))[0];
}

/** The formatter comes first, since a linter's fixer fails when a problem is left. */
function fixers(folder: Folder, manifest: Package, { name: manager, exec }: Manager): Guess[] {
  const { scripts, dependencies, devDependencies } = manifest;
  const source = folder.path('package.json');
  const run = (name: string | undefined) => given(name && source, `${manager} run ${name ?? ''}`);
  const writers = Object.keys(scripts).filter(
    (name) => FIXER_NAME.test(name) && WRITES.test(expanded(scripts, name)),
  );
  if (writers.includes('fix')) return run('fix');
  const isFormatter = (name: string) => /prettier|fmt|format|biome/.test(expanded(scripts, name));
  const has = (name: string) => name in devDependencies || name in dependencies;
  const prettier =
    folder.whichSays(PRETTIER_CHECKS, ['package.json']) ??
    folder.whereUsed(PRETTIER_CHECKS) ??
    folder.find(/^(\.prettierrc|prettier\.config\.)/).map((file) => folder.path(file))[0];
  const takesFix = /^(eslint|xo|standard|oxlint)( [^;&|]*)?$/.test(scripts.lint ?? '');
  return [
    ...firstOf(
      run(writers.find(isFormatter)),
      given(has('prettier') && prettier, `${exec} prettier --write .`),
      given(has('@biomejs/biome') && source, `${exec} biome check --write .`),
    ),
    ...firstOf(
      run(writers.find((name) => !isFormatter(name))),
      given(takesFix && source, `${manager} run lint ${manager === 'npm' ? '-- ' : ''}--fix`),
    ),
  ];
}

/** A script of package.json, with those that it calls. */
function expanded(scripts: Package['scripts'], name: string): string {
  const reached = new Set([name]);
  for (const one of reached) {
    const calls = scripts[one]?.match(/(p?npm|yarn|--run|run-[sp])\b[^;&|]*/g) ?? [];
    for (const word of calls.join(' ').split(' ')) {
      if (Object.hasOwn(scripts, word)) reached.add(word);
    }
  }
  return [...reached].map((one) => scripts[one]).join('\n');
}

function toolchain(
  folder: Folder,
  jobs: readonly ProjectJob[],
  manager: Manager,
  manifest: Package,
): ToolStep[] {
  const source = folder.path('package.json');
  const viaPnpm = inputOf(jobs, PNPM_ACTION, 'runtime');
  const runtime = languageStep(folder, jobs, {
    name: 'Node',
    uses: 'actions/setup-node',
    inputs: ['node-version', 'node-version-file'],
    files: ['.nvmrc', '.node-version'],
    otherwise: viaPnpm?.value.startsWith('node@')
      ? { ...viaPnpm, value: viaPnpm.value.replace('node@', '') }
      : { value: 'lts/*', source },
    more: { 'package-manager-cache': false },
  });
  if (manager.name !== 'pnpm') return [runtime];
  const uses = 'pnpm/action-setup';
  if (manifest.packageManager !== '') {
    const step = { uses, with: { package_json_file: source } } as const;
    return [{ tool: 'pnpm', source, step, reads: source }, runtime];
  }
  const format = /lockfileVersion: '?(\d+)/.exec(folder.read('pnpm-lock.yaml'))?.[1] ?? '';
  const version = inputOf(jobs, PNPM_ACTION, 'version') ?? {
    value: { 5: '7', 6: '8' }[format] ?? '10',
    source: folder.path('pnpm-lock.yaml'),
  };
  const step = { uses, with: { version: version.value } } as const;
  return [{ tool: `pnpm ${version.value}`, source: version.source, step }, runtime];
}
