import { chmodSync } from 'node:fs';
import { describe, expect, it } from '@jest/globals';
import { parse, stringify } from 'yaml';
import { asPattern } from '../../src/ci/workflow.js';
import { settingsFile } from '../../src/cli/init/settings-file.js';
import { readWorkflows } from '../../src/cli/local-files.js';
import { ciWorkflows } from '../../src/cli/project/ci/followed.js';
import { Folder } from '../../src/cli/project/files.js';
import { readProject } from '../../src/cli/project/project.js';
import { toolchainYaml } from '../../src/cli/project/toolchain.js';
import { resolveSettings } from '../../src/run/settings/settings.js';
import { inCheckout } from './checkout.js';

const CI = '.github/workflows/ci.yml';
const job = (steps, more = {}) => ({
  'runs-on': 'ubuntu-latest',
  steps: steps.map((step) => (typeof step === 'string' ? { run: step } : step)),
  ...more,
});
const ci = (jobs, path = CI) => ({ [path]: stringify({ on: 'pull_request', jobs }) });
const pkg = (scripts, more = {}) => ({
  'package.json': JSON.stringify({ scripts, ...more }),
  'a.test.js': '',
});
const PYTEST = '[project]\nname = "a"\n[dependency-groups]\ndev = ["pytest>=8", "ruff"]\n';

function read(files: Record<string, string>) {
  const paths = Object.keys(files).filter((path) => path.startsWith('.github/workflows/'));
  return inCheckout(files, (root) => {
    if ('gradlew' in files) chmodSync(`${root}/gradlew`, 0o755);
    return readProject(Folder.of(root), paths);
  });
}

/** What the two files that `init` writes say, read back as a run would read them. */
function guess(files: Record<string, string>) {
  const project = read(files);
  const settings = resolveSettings(settingsFile(project, {}), {});
  const steps = parse(toolchainYaml(project.toolchain)) ?? [];
  const [setup, fix, verify] = ['setup', 'fix', 'verify'].map(
    (name) => settings[`${name}-command`]?.replaceAll('\n', '; ') ?? null,
  );
  const versions = ({ with: inputs = {} }) =>
    Object.entries(inputs).flatMap(([name, value]) =>
      /version|[-_]file$|^sparse-checkout$/.test(name) ? String(value) : [],
    );
  const tools = steps.map(
    (step) => step.run ?? [step.uses.split('@')[0], ...versions(step)].join(' '),
  );
  return { setup, fix, verify, tools };
}

it.each([
  [
    'npm',
    {
      ...pkg({ test: 'jest', lint: 'eslint .', format: 'prettier -w .' }),
      'package-lock.json': '',
    },
    ['npm ci', 'npm run format; npm run lint -- --fix', 'npm run lint; npm run test'],
    ['actions/setup-node lts/*'],
  ],
  [
    'pnpm',
    { ...pkg({ test: 'vitest' }), 'pnpm-lock.yaml': "lockfileVersion: '6.0'", '.nvmrc': '22' },
    ['pnpm install --frozen-lockfile', null, 'pnpm run test'],
    ['actions/checkout /.nvmrc', 'pnpm/action-setup 8', 'actions/setup-node .nvmrc'],
  ],
  [
    'yarn',
    { ...pkg({ test: 'jest' }, { packageManager: 'yarn@4.5.0' }), 'yarn.lock': '__metadata:' },
    ['corepack enable; yarn install --immutable', null, 'yarn run test'],
    ['actions/setup-node lts/*'],
  ],
  [
    'uv',
    { 'pyproject.toml': `${PYTEST}[tool.ruff.format]\n`, 'uv.lock': '' },
    ['uv sync --locked', 'uvx ruff format .', 'uv run pytest'],
    ['actions/setup-python 3.x', 'astral-sh/setup-uv'],
  ],
  [
    'Poetry',
    {
      'pyproject.toml':
        '[tool.poetry.group.dev.dependencies]\npytest = "^8"\nblack = "*"\n[tool.black]\n',
    },
    ['poetry install', 'pipx run black .', 'poetry run pytest'],
    ['actions/setup-python 3.x', 'pipx install poetry'],
  ],
  [
    'pip',
    { 'requirements.txt': 'flask\n', 'requirements-dev.txt': 'pytest==8.3\n' },
    ['python -m pip install -r requirements-dev.txt -r requirements.txt', null, 'python -m pytest'],
    ['actions/setup-python 3.x'],
  ],
  [
    'Go',
    { 'go.mod': 'module a\n' },
    ['go mod download', 'gofmt -w .', 'go test ./...'],
    ['actions/checkout /go.mod', 'actions/setup-go go.mod'],
  ],
  [
    'Cargo',
    {
      'Cargo.toml': '[workspace]\n',
      'Cargo.lock': '',
      'rustfmt.toml': '',
      'rust-toolchain.toml': '[toolchain]\nchannel = "1.84"\n',
    },
    ['cargo fetch --locked', 'cargo fmt --all', 'cargo test --workspace'],
    ['rustup toolchain install 1.84 --profile minimal -c clippy -c rustfmt'],
  ],
  [
    'Gradle',
    {
      'build.gradle.kts': 'plugins { id("com.diffplug.spotless") }\nkotlin { jvmToolchain(17) }',
      gradlew: '',
    },
    ['./gradlew --version', './gradlew spotlessApply', './gradlew check'],
    ['actions/setup-java 17'],
  ],
  [
    'Maven',
    { 'pom.xml': '<project/>' },
    ['mvn -B --version', null, 'mvn -B verify'],
    ['actions/setup-java 21'],
  ],
  [
    'Bundler',
    { Gemfile: "gem 'rspec'\ngem 'standard'\n", 'spec/a_spec.rb': '', '.ruby-version': '3.3' },
    [
      'bundle config set --local path vendor/bundle; bundle install',
      'bundle exec standardrb --fix',
      'bundle exec rspec',
    ],
    ['actions/checkout /.ruby-version', 'ruby/setup-ruby .ruby-version'],
  ],
  [
    '.NET',
    {
      'My App.sln': '',
      'Build.csproj': '',
      'T/T.csproj': '<TargetFramework>net9.0</TargetFramework> xunit',
    },
    ["dotnet restore 'My App.sln'", null, "dotnet test 'My App.sln'"],
    ['actions/setup-dotnet 9.0.x'],
  ],
  ['nothing that it knows', { 'CMakeLists.txt': '' }, [null, null, null], []],
  [
    'Bun, which it does not know',
    { ...pkg({ test: 'bun test' }), 'bun.lock': '' },
    [null, null, null],
    [],
  ],
  [
    "npm's placeholder for a test",
    pkg({ test: 'echo "Error: no test specified" && exit 1' }),
    ['npm install', null, null],
    ['actions/setup-node lts/*'],
  ],
])(
  'reads %s from the files alone, however they were saved',
  (_, files, [setup, fix, verify], tools) => {
    expect(guess(files)).toEqual({ setup, fix, verify, tools });
    const onWindows = Object.entries(files).map(([path, text]) => [
      path,
      `\uFEFF${text.replaceAll('\n', '\r\n')}`,
    ]);
    expect(guess(Object.fromEntries(onWindows))).toEqual({ setup, fix, verify, tools });
  },
);

const NODE = { ...pkg({ test: 'jest', format: 'prettier -w .' }), 'package-lock.json': '' };
const UV = { 'pyproject.toml': PYTEST, 'uv.lock': '' };
const one = (steps, more = {}) => ci({ test: job(steps, more) });
const node = (version) => ({ uses: 'actions/setup-node@v4', with: { 'node-version': version } });
const COPILOT = '.github/workflows/copilot-setup-steps.yml';

describe('setup-command and verify-command', () => {
  const matrix = { os: ['windows-latest', 'ubuntu-latest'] };

  it.each([
    ['a command', one(['make test'])],
    ['a known checker', one([{ uses: 'crate-ci/typos@v1' }])],
    ['a Linux entry', one(['npm test'], { 'runs-on': '${{ matrix.os }}', strategy: { matrix } })],
    [
      'a called workflow',
      { ...ci({ a: { uses: './.github/b.yml' } }), ...ci({ b: job(['make']) }, '.github/b.yml') },
    ],
  ])('are left to a job with %s', (_, files) => {
    expect(guess({ ...NODE, ...files })).toMatchObject({ setup: null, verify: null });
  });

  it.each([
    ['runs on macOS', one(['npm test'], { 'runs-on': 'macos-15' })],
    [
      'only sets up and uses an unknown action',
      one([{ uses: 'pnpm/action-setup@v4' }, { uses: 'a/b@v1' }]),
    ],
    ['may fail', one(['npm test'], { 'continue-on-error': true })],
    ['calls itself', ci({ a: { uses: `./${CI}` } })],
    ["is Copilot's set-up", ci({ a: job(['npm ci']) }, COPILOT)],
  ])('are written if the only job %s', (_, files) => {
    expect(guess({ ...NODE, ...files })).toMatchObject({
      setup: 'npm ci',
      fix: 'npm run format',
      verify: 'npm run test',
    });
  });

  it.each([
    ['need services', { ...NODE, '.travis.yml': 'services:\n  - mongodb\n' }, null],
    [
      'start an editor',
      pkg(
        { test: 'node out/run.js', 'test:unit': 'mocha' },
        { devDependencies: { '@vscode/test-electron': '2' } },
      ),
      'npm run test:unit',
    ],
    [
      'only tox installs',
      { 'pyproject.toml': '[project]\n[tool.tox.env_run_base]\ndeps = ["pytest"]\n' },
      null,
    ],
    [
      'are for Windows',
      { 'T.csproj': '<TargetFrameworks>net8.0;net472</TargetFrameworks> xunit' },
      'dotnet build',
    ],
  ])('leave out tests that %s', (_, files, verify) => {
    expect(guess(files).verify).toBe(verify);
  });

  it.each([
    [{ 'pom.xml': '', mvnw: '' }, 'bash ./mvnw -B --version'],
    [
      { 'a.sln': '', 'a.props': 'Include="Nerdbank.GitVersioning"' },
      'NBGV_GitEngine=Disabled dotnet restore',
    ],
    [{ ...pkg({}), 'bun.lock': '', 'a/package.json': '{}' }, null],
  ])('sets %j up with %s', (files, setup) => {
    expect(guess(files).setup).toBe(setup);
  });
});

describe('fix-command beside a replayed job', () => {
  it.each([
    ['installs what the job did not', NODE, 'test -d node_modules || npm ci; npm run format'],
    [
      'follows a script to those that it calls',
      pkg({ lint: 'node --run tidy', tidy: 'eslint --fix .' }),
      'test -d node_modules || npm install; npm run lint',
    ],
    [
      'works in a folder',
      { 'web app/package.json': NODE['package.json'] },
      "(cd 'web app' && { test -d node_modules || npm install; }); (cd 'web app' && npm run format)",
    ],
    [
      'fetches the locked version of a Python tool',
      { 'pyproject.toml': '[tool.ruff.format]\n', 'uv.lock': 'name = "ruff"\nversion = "0.6.9"\n' },
      'uvx ruff==0.6.9 format .',
    ],
    [
      "takes a hook's version and profile",
      {
        'setup.py': '',
        '.pre-commit-config.yaml':
          "- repo: a/isort\n  rev: 5.13.2\n  hooks:\n  - id: isort\n    args: ['--profile', 'black']\n",
      },
      'pipx run isort==5.13.2 --profile black .',
    ],
  ])('%s', (_, files, fix) => {
    expect(guess({ ...files, ...one(['make']) }).fix).toBe(fix);
  });
});

it.each([
  ['its only job', one(['npm test'], { 'runs-on': 'ubuntu-22.04' }), ['ubuntu-22.04']],
  ['a list', one(['npm test'], { 'runs-on': ['self-hosted', 'x64'] }), ['self-hosted', 'x64']],
  [
    'the Linux entry of a matrix',
    one(['npm test'], {
      'runs-on': '${{ matrix.os }}',
      strategy: { matrix: { os: ['macos-15', 'ubuntu-24.04'] } },
    }),
    ['ubuntu-24.04'],
  ],
  [
    'the job that tests',
    ci({ spell: job(['typos']), test: job(['npm test'], { 'runs-on': 'ubuntu-24.04' }) }),
    ['ubuntu-24.04'],
  ],
  [
    'the job whose old Python it installs',
    {
      'pyproject.toml': PYTEST,
      ...ci({
        spell: job(['typos']),
        pytest: job(
          [{ uses: 'actions/setup-python@v6', with: { 'python-version': '3.8' } }, 'pytest'],
          { 'runs-on': 'ubuntu-22.04' },
        ),
      }),
    },
    ['ubuntu-22.04'],
  ],
  ...['ubuntu-slim', 'ubuntu-20.04', 'windows-2025', 'win-large', 'mac', '${{ vars.RUNNER }}'].map(
    (label) => [`nothing on ${label}`, one(['npm test'], { 'runs-on': label }), []],
  ),
])("takes CI's runner from %s", (_, files, runner) => {
  expect(read(files).runner).toEqual(runner);
});

it('finds outside CI by its files, and not by those of an example', () => {
  const files = { '.circleci/config.yml': '', Jenkinsfile: '', 'examples/.travis.yml': '' };
  expect(read(files).outsideCi).toEqual(['circleci', 'jenkins']);
});

describe('the toolchain', () => {
  const python = (inputs) => ({ uses: 'actions/setup-python@v6', with: inputs });
  const jdk = (version) => ({ uses: 'actions/setup-java@v5', with: { 'java-version': version } });

  it('allows a Python that has no release yet, if CI does', () => {
    const inputs = { 'python-version': '3.99', 'allow-prereleases': true };
    expect(read({ ...UV, ...one([python(inputs)]) }).toolchain[0].step).toEqual({
      uses: 'actions/setup-python',
      with: inputs,
    });
  });

  it.each([
    [
      'takes the newest stable entry of a matrix',
      {
        ...UV,
        ...one([python({ 'python-version': '${{ matrix.python }}' })], {
          strategy: { matrix: { python: ['3.9', '3.10', '3.14-dev'] } },
        }),
      },
      ['actions/setup-python 3.10', 'astral-sh/setup-uv'],
    ],
    [
      'looks into reusable workflows and composite actions',
      {
        ...NODE,
        ...ci({ call: { uses: './.github/called.yml', with: { node: '20' } } }),
        ...ci(
          {
            test: job([{ uses: './.github/actions/setup', with: { node: '${{ inputs.node }}' } }]),
          },
          '.github/called.yml',
        ),
        '.github/actions/setup/action.yml': stringify({
          inputs: { node: { default: '18' } },
          runs: { using: 'composite', steps: [node('${{ inputs.node }}')] },
        }),
      },
      ['actions/setup-node 20'],
    ],
    [
      "prefers Copilot's set-up steps",
      { ...NODE, ...one([node('18')]), ...ci({ a: job([node('22')]) }, COPILOT) },
      ['actions/setup-node 22'],
    ],
    [
      "takes the testing job's Python, whichever action names it",
      {
        ...UV,
        ...ci({
          ship: job([python({ 'python-version': '3.9' })]),
          test: job([{ uses: 'astral-sh/setup-uv@v7', with: { 'python-version': '3.13' } }]),
        }),
      },
      ['actions/setup-python 3.13', 'astral-sh/setup-uv'],
    ],
    [
      'has no language that CI does not use',
      { 'api/go.mod': '', 'requirements.txt': 'mkdocs\n', ...one(['cd api\ngo test ./...']) },
      ['actions/checkout /api/go.mod', 'actions/setup-go api/go.mod'],
    ],
    [
      'installs each JDK of the testing job, with its default last',
      { 'pom.xml': '', ...one([jdk('21'), jdk('8'), jdk('21')]) },
      ['actions/setup-java 8\n21'],
    ],
    [
      "installs the SDK of global.json beside CI's runtimes",
      {
        'src/a.sln': '',
        'global.json': '{"sdk": {"version": "10.0.100"}}',
        ...one([
          { uses: 'actions/setup-dotnet@v5', with: { 'dotnet-version': '8.0.x' } },
          { uses: 'actions/setup-dotnet@v5' },
        ]),
      },
      ['actions/checkout /global.json', 'actions/setup-dotnet 8.0.x global.json'],
    ],
    [
      'takes both versions from an action that installs pnpm and Node',
      {
        ...pkg({}),
        ...one([{ uses: 'pnpm/setup@v1', with: { version: '11', runtime: 'node@26' } }, 'pnpm ci']),
      },
      ['pnpm/action-setup 11', 'actions/setup-node 26'],
    ],
    [
      "has every job's packages of Ubuntu's archive, in any language",
      ci({
        a: job(['sudo apt-get update && sudo apt-get -y install libvips $MORE']),
        b: job(['sudo apt install libvips libcap-dev']),
        c: job(['sudo add-apt-repository ppa:a/b', 'sudo apt install ab']),
        d: job(['sudo apt install old'], { 'runs-on': 'ubuntu-22.04' }),
      }),
      [
        'sudo apt-get update\nfor name in libvips libcap-dev old; do sudo apt-get install -y "$name" || true; done',
      ],
    ],
  ])('%s', (_, files, tools) => {
    expect(guess(files).tools).toEqual(tools);
  });
});

describe('odd input', () => {
  it.each(['a\nb', '${{ secrets.KEY }}', '-x'])('names no folder %j', (name) => {
    expect(guess({ [`${name}/go.mod`]: '' })).toMatchObject({ verify: null, tools: [] });
  });

  it('names a package.json that it cannot read', () => {
    expect(read({ 'package.json': '{,' }).unreadable).toEqual(['package.json']);
  });

  it('takes nothing from the workflow that it wrote', () => {
    const ours = ci({ a: job(['rustup component add rustfmt']) }, '.github/workflows/babysit.yml');
    expect(guess({ 'Cargo.toml': '', ...ours }).fix).toBeNull();
  });

  it("follows a name that a workflow's list cannot hold by a wildcard", () => {
    expect(['a\nb', 'C++ ${{ x }}'].map(asPattern)).toEqual(['a*b', 'C\\+\\+ * x }}']);
  });
});

it.each([
  ['Snapshot', { push: { branches: ['main'] } }, false, './mvnw deploy'],
  ['Merge', 'pull_request', false, 'gh pr merge --auto'],
  ['CI', 'pull_request', true],
  ['CI', { push: { branches: ['main'] } }, true],
  ['CI', { push: { 'branches-ignore': ['main'] } }, true],
  ['CI', 'merge_group', true],
  ['CI', { push: { tags: ['v*'] } }, false],
  ['CI', { push: { branches: ['gh-pages'] } }, false],
  ['CI', { pull_request: { types: ['closed'] } }, false],
  ['CI', 'pull_request_target', false],
  ['CI', 'schedule', false],
  ['Release', { push: { branches: ['main'] } }, false],
  ['Labels', 'pull_request', false, { uses: 'actions/labeler@v5' }],
])('follows %s on %j: %s', (name, on, isFollowed, step = 'npm test' as unknown) => {
  const files = { '.github/workflows/a.yml': stringify({ name, on, jobs: { a: job([step]) } }) };
  const followed = inCheckout(files, (root) => ciWorkflows(root, readWorkflows(root).workflows));
  expect(followed).toHaveLength(Number(isFollowed));
});
