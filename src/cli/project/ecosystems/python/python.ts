import { quoted, wordsOf } from '../../../../ci/shell.js';
import type { ProjectJob } from '../../ci/jobs.js';
import { type Detect, given, jobsRunning, mostUsed } from '../../ecosystem.js';
import type { Folder } from '../../files.js';
import { inputOf, languageStep, type ToolStep } from '../../toolchain.js';
import { read } from './commands.js';
import { hasPlainTox, type Manager, requirement, tableOf, whichDeclares } from './config.js';
import { fixers } from './fixers.js';

const ACTION = /^(actions\/setup-python|astral-sh\/setup-uv)@/;
const TOX_TESTS = /\btox (run )?-e \S*py/;
const SETUP_FILES = ['pyproject.toml', 'setup.py', 'setup.cfg'];
const REQUIREMENTS =
  /^((dev|tests?)[-_])?requirements([-_./](dev|development|tests?|testing|base|ci))?\.txt$/;

export const python: Detect = (folder, jobs) => {
  const requirements = folder.find(REQUIREMENTS);
  const declarations = [...SETUP_FILES.filter((file) => folder.has(file)), ...requirements];
  if (declarations.length === 0 || folder.first('pdm.lock', 'Pipfile.lock')) return null;
  const manager = managerOf(folder, jobs);
  const source = folder.path(folder.first(`${manager}.lock`) ?? declarations[0] ?? '');
  const prefix = manager === 'pip' ? '' : `${manager} run `;
  const declaring = (tool: string) =>
    whichDeclares(folder, tool, declarations) ??
    jobs.find((job) => jobsRunning([job], new RegExp(`pip3? install.* ${tool}\\b`)) > 0)?.path;
  const hasUnitTests = folder.find(/^tests?\/test_\w+\.py$/).length > 0;
  const unitTests = folder.whichSays(/^import unittest/m, folder.find(/^test\w*\.py$/));
  const toxInCi = folder.whichSays(
    TOX_TESTS,
    jobs.map(({ path }) => path),
  );
  return {
    name: manager === 'poetry' ? 'Poetry' : manager,
    action: ACTION,
    provides: (program) =>
      [manager, `${manager}x`].includes(program) || declaring(program) !== undefined,
    read: (words, variables = []) => read(folder, manager, words, variables),
    toolchain: (trusted, commands) => [
      ...toolchain(folder, trusted, manager, source),
      ...['tox', 'nox', 'hatch']
        .filter((tool) => isRunButNotInstalled(tool, commands))
        .map((tool) => ({ tool, source, step: { run: `pipx install --python python ${tool}` } })),
    ],
    // Each job installs only the tools that it runs.
    suits: (_, { its, ours }) => its.every((command) => ours.includes(command)),
    setup: given(source, install(folder, manager, requirements)),
    fix: fixers(folder, declaring, prefix),
    checks: [],
    tests: [
      // Where CI leaves the installing to tox, the files may not name all that the tests need.
      ...given(manager === 'pip' && hasPlainTox(folder) && toxInCi, 'tox -e py'),
      ...given(whichDeclares(folder, 'pytest', declarations), `${prefix || 'python -m '}pytest`),
      ...given(
        folder.has('manage.py') && folder.path('manage.py'),
        `${prefix}python manage.py test`,
      ),
      ...given(
        unitTests ?? (hasUnitTests && folder.whereUsed(/-m unittest/)),
        `${prefix}python -m unittest discover`,
      ),
    ].slice(0, 1),
  };
};

function isRunButNotInstalled(tool: string, commands: readonly string[]): boolean {
  const all = commands.map(wordsOf);
  const names = (word: string) => requirement(tool).test(word);
  return (
    all.some(([program]) => program === tool) &&
    !all.some((words) => words.includes('install') && words.some(names))
  );
}

function managerOf(folder: Folder, jobs: readonly ProjectJob[]): Manager {
  const inCi = mostUsed(jobs, ['uv', 'poetry', 'pip'] as const, (name) =>
    name === 'pip'
      ? /^(python[\d.]* -m )?pip3? install.* ["']?(\.|-e|-r (?!docs))/
      : new RegExp(`^${name}x? (?!pip install --system|publish|build)`),
  );
  if (inCi) return inCi;
  if (folder.has('uv.lock')) return 'uv';
  const isPoetry =
    folder.has('poetry.lock') || /^\[tool\.poetry\b/m.test(folder.read('pyproject.toml'));
  return isPoetry ? 'poetry' : 'pip';
}

function install(folder: Folder, manager: Manager, requirements: readonly string[]): string {
  if (manager === 'poetry') return 'poetry install';
  const project = folder.read('pyproject.toml');
  const testsIn = (table: string) => /^(tests?|testing|dev) *=/m.exec(tableOf(project, table))?.[1];
  const [extra, group] = [testsIn('project.optional-dependencies'), testsIn('dependency-groups')];
  const isPackage = /^\[project\]/m.test(project) || folder.has('setup.py');
  if (manager === 'uv' && (/^\[project\]/m.test(project) || folder.has('uv.lock'))) {
    const flags = [
      folder.has('uv.lock') && '--locked',
      /^\[tool\.uv\.workspace\]/m.test(project) && '--all-packages',
      folder.whereUsed(/--all-extras/) ? '--all-extras' : extra && `--extra ${extra}`,
      group && group !== 'dev' && `--group ${group}`,
    ];
    return ['uv sync', ...flags].filter(Boolean).join(' ');
  }
  const parts = [
    ...(isPackage ? [`-e ${quoted(extra ? `.[${extra}]` : '.')}`] : []),
    ...(group ? [`--group ${group}`] : []),
    ...requirements.map((file) => `-r ${file}`),
  ];
  if (parts.length === 0) return '';
  return `${manager === 'uv' ? 'uv venv\nuv' : 'python -m'} pip install ${parts.join(' ')}`;
}

function toolchain(
  folder: Folder,
  jobs: readonly ProjectJob[],
  manager: Manager,
  source: string,
): ToolStep[] {
  const runtime = languageStep(folder, jobs, {
    name: 'Python',
    uses: 'actions/setup-python',
    inCi: ACTION,
    inputs: ['python-version', 'python-version-file'],
    files: ['.python-version'],
    otherwise: { value: '3.x', source },
    // The newest version of such a matrix may have no release yet.
    more: inputOf(jobs, ACTION, 'allow-prereleases') && { 'allow-prereleases': true },
  });
  if (manager === 'pip') return [runtime];
  if (manager === 'uv') {
    const inputs = { 'enable-cache': false, 'ignore-empty-workdir': true };
    return [runtime, { tool: 'uv', source, step: { uses: 'astral-sh/setup-uv', with: inputs } }];
  }
  const pins = jobs.flatMap(({ commands }) =>
    commands.map((one) => /\bpoetry==([\d.]+)/.exec(one?.text ?? '')?.[1]),
  );
  const version = [inputOf(jobs, /\/install-poetry@/, 'version')?.value, ...pins].find((pin) =>
    /^[\d.]+$/.test(pin ?? ''),
  );
  // An old release may not start on the runner's own Python.
  const run = `pipx install ${version ? `--python python poetry==${version}` : 'poetry'}`;
  return [runtime, { tool: 'Poetry', source, step: { run } }];
}
