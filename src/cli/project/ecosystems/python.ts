import { quoted } from '../../../ci/shell.js';
import type { ProjectJob } from '../ci/jobs.js';
import { type Detect, firstOf, given, type Guess } from '../ecosystem.js';
import type { Folder } from '../files.js';
import { inputOf, languageStep, type ToolStep } from '../toolchain.js';

type Manager = 'uv' | 'poetry' | 'pip';

const ACTION = /^(actions\/setup-python|astral-sh\/setup-uv)@/;
const REQUIREMENTS =
  /^((dev|tests?)[-_])?requirements([-_./](dev|development|tests?|testing|base|ci))?\.txt$/;
/** Any other table of pyproject.toml configures a tool, or lists what tox or hatch installs for itself. */
const INSTALLED_TABLE = /^\[(project|dependency-groups|tool\.(poetry|uv))\b/;
const PYTEST = /(^|["'])[ \t]*pytest(?![\w.-])/m;
const RUFF_FORMATS = /ruff[ .-]format|^\[format\]/m;
const RUFF_LINTS = /ruff check|id: ruff(-check)?\s*$|^\[(tool\.ruff\.)?lint\]/m;
const BLACK = /id: black|\bblack (-|\.|src)|psf\/black@|^\[tool\.black\]/m;
const ISORT = /id: isort|\bisort (-|\.|src)|^\[tool\.isort\]/m;

export const python: Detect = (folder, jobs) => {
  const requirements = folder.find(REQUIREMENTS);
  const declaration = folder.first('pyproject.toml', 'setup.py', 'setup.cfg', ...requirements);
  if (!declaration || folder.first('pdm.lock', 'Pipfile.lock')) return null;
  const tables = folder.read('pyproject.toml').split(/^(?=\[)/m);
  const isPoetry =
    folder.has('poetry.lock') || tables.some((one) => one.startsWith('[tool.poetry'));
  const manager = folder.has('uv.lock') ? 'uv' : isPoetry ? 'poetry' : 'pip';
  const source = folder.path(folder.first(`${manager}.lock`) ?? declaration);
  const prefix = manager === 'pip' ? '' : `${manager} run `;
  const pytest = tables.some((table) => INSTALLED_TABLE.test(table) && PYTEST.test(table))
    ? folder.path('pyproject.toml')
    : folder.whichSays(PYTEST, ['setup.py', 'setup.cfg', ...requirements]);
  return {
    name: manager === 'poetry' ? 'Poetry' : manager,
    inCi: /^(actions\/setup-python|astral-sh\/[\w-]+)@|^(python3?|pip3?|uvx?|poetry|pytest|[tn]ox)$/,
    toolchain: toolchain(folder, jobs, manager, source),
    setup: given(source, install(folder, manager, { tables, requirements })),
    fix: fixers(folder, manager === 'uv' ? 'uvx' : 'pipx run', requirements),
    verify: firstOf(
      given(pytest, `${prefix || 'python -m '}pytest`),
      given(folder.has('manage.py') && folder.path('manage.py'), `${prefix}python manage.py test`),
      given(
        folder.whichSays(/^import unittest/m, folder.find(/^test\w*\.py$/)),
        `${prefix}python -m unittest discover`,
      ),
    ),
  };
};

function install(
  folder: Folder,
  manager: Manager,
  { tables, requirements }: { tables: string[]; requirements: string[] },
): string {
  if (manager === 'poetry') return 'poetry install';
  const table = (name: string) => tables.find((one) => one.startsWith(`[${name}]`)) ?? '';
  const [extra, group] = ['project.optional-dependencies', 'dependency-groups'].map(
    (name) => /^(tests?|testing|dev) *=/m.exec(table(name))?.[1],
  );
  if (manager === 'uv') {
    const flags = [
      table('tool.uv.workspace') && '--all-packages',
      extra && `--extra ${extra}`,
      group && group !== 'dev' && `--group ${group}`,
    ];
    return ['uv sync --locked', ...flags].filter(Boolean).join(' ');
  }
  const parts = [
    (table('project') || folder.has('setup.py')) && `-e ${quoted(extra ? `.[${extra}]` : '.')}`,
    group && `--group ${group}`,
    ...requirements.map((file) => `-r ${file}`),
  ].filter(Boolean);
  return parts.length > 0 ? `python -m pip install ${parts.join(' ')}` : '';
}

/** Each of CI's jobs installs only its own tools, so a fixer is fetched by itself, in the version that the project pins. */
function fixers(folder: Folder, runner: string, requirements: readonly string[]): Guess[] {
  const uses = (pattern: RegExp) =>
    folder.whereUsed(pattern) ??
    folder.whichSays(pattern, ['pyproject.toml', 'ruff.toml', '.ruff.toml']);
  const pins = [
    'uv.lock',
    'poetry.lock',
    'pyproject.toml',
    ...requirements,
    '.pre-commit-config.yaml',
  ]
    .map((file) => folder.read(file))
    .join('\n');
  const fixer = (tool: string, pattern: RegExp, flags: string) => {
    const pin = `(?<![\\w-])${tool}(?:==|"\\s+version = "|[\\w-]*\\s+rev: ["']?v?)(\\d+(?:\\.\\d+)+)\\b`;
    const version = new RegExp(pin).exec(pins)?.[1];
    return given(uses(pattern), `${runner} ${tool}${version ? `==${version}` : ''} ${flags}`);
  };
  return [
    ...firstOf(
      fixer('ruff', RUFF_LINTS, 'check --fix-only .'),
      fixer('isort', ISORT, uses(/--profile\W+black/) ? '--profile black .' : '.'),
    ),
    ...firstOf(fixer('ruff', RUFF_FORMATS, 'format .'), fixer('black', BLACK, '.')),
  ];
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
  const pins = jobs.map(({ scripts }) => /\bpoetry==([\d.]+)/.exec(scripts.join('\n'))?.[1]);
  const version = [inputOf(jobs, /\/install-poetry@/, 'version')?.value, ...pins].find((pin) =>
    /^[\d.]+$/.test(pin ?? ''),
  );
  // An old release may not start on the runner's own Python.
  const run = `pipx install ${version ? `--python python poetry==${version}` : 'poetry'}`;
  return [runtime, { tool: 'Poetry', source, step: { run } }];
}
