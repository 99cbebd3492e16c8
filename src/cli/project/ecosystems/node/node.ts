import { quoted } from '../../../../ci/shell.js';
import { parseJson } from '../../../../text/json.js';
import type { ProjectJob } from '../../ci/jobs.js';
import { type Detect, given, mostUsed } from '../../ecosystem.js';
import type { Folder } from '../../files.js';
import { inputOf, languageStep, type ToolStep } from '../../toolchain.js';
import { read } from './commands.js';
import { fixers } from './fixers.js';
import { type Manager, MANAGERS, type Package, packageSchema } from './package.js';

const LOCKFILES = {
  pnpm: ['pnpm-lock.yaml'],
  yarn: ['yarn.lock'],
  npm: ['package-lock.json', 'npm-shrinkwrap.json'],
};
const PNPM_ACTION = /^pnpm\/(action-)?setup@/;
/** With these, `test` starts VS Code, which needs a display. */
const EDITOR_DRIVER = /^(@vscode\/test-|vscode-test$)/;
const TEST_FILE = /(^|[/._-])(tests?|specs?)[/._]/i;

export const node: Detect = (folder, jobs) => {
  const manifest = parseJson(folder.read('package.json'), packageSchema);
  const manager = manifest && managerOf(folder, manifest, jobs);
  if (!manager) return null;
  const { scripts } = manifest;
  const source = folder.path('package.json');
  const lockfile = folder.first(...LOCKFILES[manager]);
  const run = (script: string) => `${manager} run ${quoted(script)}`;
  const usable = (...wanted: string[]) =>
    wanted
      .filter((name) => name in scripts && read(scripts, [manager, 'run', name]) !== null)
      .slice(0, 1)
      .flatMap((name) => given(source, run(name)));
  // If CI runs no tests and no file looks like one, the runner would find nothing and fail.
  const hasTests =
    !scripts.test?.includes('no test specified') &&
    (jobs.length === 0 || folder.find(TEST_FILE).length > 0);
  const opensEditor = Object.keys(manifest.devDependencies).some((name) =>
    EDITOR_DRIVER.test(name),
  );
  return {
    name: manager,
    action: /^actions\/setup-node@/,
    provides: (program) => [manager, 'npm', 'npx', 'pnpx'].includes(program),
    read: (words) =>
      /^(npm|npx|node)$/.test(words[0] ?? '') || words[0] === manager ? read(scripts, words) : null,
    toolchain: (trusted) => toolchain(folder, trusted, manager, manifest),
    // Corepack keeps its downloads under HOME, which the sandbox does not share with the job.
    beforeSetup:
      /^yarn@[2-9]/.test(manifest.packageManager) && !/^yarnPath:/m.test(folder.read('.yarnrc.yml'))
        ? 'corepack enable'
        : undefined,
    setup: given(lockfile ? folder.path(lockfile) : source, install(folder, manager, lockfile)),
    fix: fixers(folder, manifest, manager),
    checks: [...usable('lint'), ...usable('typecheck', 'type-check', 'check-types', 'types')],
    tests: hasTests ? usable(...(opensEditor ? [] : ['test:ci', 'test']), 'test:unit') : [],
  };
};

function managerOf(
  folder: Folder,
  { packageManager }: Package,
  jobs: readonly ProjectJob[],
): Manager | null {
  const declared = packageManager.split('@')[0];
  if (declared) return MANAGERS.find((name) => name === declared) ?? null;
  const locked = MANAGERS.filter((name) => folder.first(...LOCKFILES[name]));
  const isOthers = (one: Folder) => one.first('bun.lock', 'bun.lockb', 'deno.lock');
  if (locked.length === 0 && [folder, folder.top].some(isOthers)) return null;
  const candidates = locked.length > 0 ? locked : MANAGERS;
  return (
    mostUsed(jobs, candidates, (name) => new RegExp(`^${name}\\b(?!.* (-g|--global))`)) ??
    locked[0] ??
    'npm'
  );
}

function install(folder: Folder, manager: Manager, lockfile: string | undefined): string {
  if (!lockfile) return `${manager} install`;
  if (manager === 'npm') return 'npm ci';
  const isBerry = manager === 'yarn' && folder.read(lockfile).includes('__metadata:');
  return `${manager} install ${isBerry ? '--immutable' : '--frozen-lockfile'}`;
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
  if (manager !== 'pnpm') return [runtime];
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
