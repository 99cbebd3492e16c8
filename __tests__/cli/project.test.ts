import { chmodSync } from 'node:fs';
import { describe, expect, it } from '@jest/globals';
import { parse, stringify } from 'yaml';
import { settingsFile } from '../../src/cli/init/settings-file.js';
import { readWorkflows } from '../../src/cli/local-files.js';
import { ciWorkflows } from '../../src/cli/project/ci/followed.js';
import { Folder } from '../../src/cli/project/files.js';
import { readProject } from '../../src/cli/project/project.js';
import { toolchainYaml } from '../../src/cli/project/toolchain.js';
import { resolveSettings } from '../../src/run/settings/settings.js';
import { asPattern } from '../../src/ci/workflow.js';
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
    ['uv sync --locked', 'uv run ruff format .', 'uv run pytest'],
    ['actions/setup-python 3.x', 'astral-sh/setup-uv'],
  ],
  [
    'Poetry',
    {
      'pyproject.toml':
        '[tool.poetry.group.dev.dependencies]\npytest = "^8"\nblack = "*"\n[tool.black]\n',
    },
    ['poetry install', 'poetry run black .', 'poetry run pytest'],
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
    ["dotnet restore 'My App.sln'", null, "dotnet build 'My App.sln'; dotnet test 'My App.sln'"],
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

describe('with CI', () => {
  const SCRIPTS = pkg({
    test: 'jest',
    lint: 'eslint .',
    gen: 'node gen',
    build: 'tsc',
    'test:e2e': 'jest e2e',
    ui: 'playwright test',
  });

  it('takes the plainest testing job, what prepares its tests, and the checks beside it', () => {
    const files = ci({
      old: job(['npm ci', 'npm install react@17', 'npm test']),
      unit: job([
        'npm ci --ignore-scripts',
        'npm run gen && npm test -- --ci',
        'npm run test:e2e',
        'npm run ui',
        'npm run build',
      ]),
      style: job(['npm ci', 'npm run lint']),
    });
    expect(guess({ ...SCRIPTS, ...files })).toMatchObject({
      setup: 'npm ci --ignore-scripts',
      verify: 'npm run lint; npm run gen; npm test -- --ci',
    });
  });

  it('takes the newest stable entry of a matrix on Linux, and fills it in', () => {
    const matrix = { os: ['windows-latest', 'ubuntu-latest'], python: ['3.9', '3.10', '3.14-dev'] };
    const steps = [
      { uses: 'actions/setup-python@v5', with: { 'python-version': '${{ matrix.python }}' } },
      { if: "runner.os == 'Windows'", run: 'uv run pytest windows' },
      "uv run tox -e ${{ matrix.tox || format('py{0}', matrix.python) }}",
    ];
    const files = ci({ test: job(steps, { 'runs-on': '${{ matrix.os }}', strategy: { matrix } }) });
    expect(guess({ 'pyproject.toml': PYTEST, ...files })).toMatchObject({
      verify: 'uv run tox -e py3.10',
      tools: ['actions/setup-python 3.10', 'astral-sh/setup-uv'],
    });
  });

  it.each([
    ['a secret', 'npm test -- --token ${{ secrets.TOKEN }}'],
    ['a variable', 'npm test -- --shard $SHARD'],
    ['a pipe', 'npm test -- --json | tee out'],
    ['a branch', 'if [ -n "$A" ]; then\n  npm test -- a\nfi'],
    ['leave to fail', { run: 'npm test -- a', 'continue-on-error': true }],
    ['another shell', { run: 'npm test -- a', shell: 'pwsh' }],
  ])('copies no command with %s', (_, step) => {
    expect(guess({ ...SCRIPTS, ...ci({ test: job([step]) }) }).verify).toBe('npm run test');
  });

  it('leaves out tests that need a database', () => {
    const files = ci({
      test: job(['npm test'], { services: { db: { image: 'postgres' } } }),
      lint: job(['npm run lint']),
    });
    expect(guess({ ...SCRIPTS, ...files }).verify).toBe('npm run lint');
  });

  it('looks into reusable workflows and composite actions', () => {
    const steps = [
      { uses: 'actions/setup-node@v4', with: { 'node-version': '${{ inputs.node }}' } },
      { run: 'npm ci --no-audit', shell: 'bash' },
    ];
    const files = {
      ...ci({ call: { uses: './.github/called.yml', with: { node: '20' } } }),
      ...ci(
        {
          test: job([
            { uses: './.github/actions/setup', with: { node: '${{ inputs.node }}' } },
            'npm test',
          ]),
        },
        '.github/called.yml',
      ),
      '.github/actions/setup/action.yml': stringify({
        inputs: { node: { default: '18' } },
        runs: { using: 'composite', steps },
      }),
    };
    expect(guess({ ...SCRIPTS, ...files })).toMatchObject({
      setup: 'npm ci --no-audit',
      verify: 'npm test',
      tools: ['actions/setup-node 20'],
    });
  });

  it("prefers Copilot's set-up steps", () => {
    const node = (version) => ({
      uses: 'actions/setup-node@v4',
      with: { 'node-version': version },
    });
    const files = {
      ...ci({ test: job([node('18'), 'npm install', 'npm test']) }),
      ...ci(
        { 'copilot-setup-steps': job([node('22'), 'npm ci']) },
        '.github/workflows/copilot-setup-steps.yml',
      ),
    };
    expect(guess({ ...SCRIPTS, ...files })).toMatchObject({
      setup: 'npm ci',
      tools: ['actions/setup-node 22'],
    });
  });

  it.each([
    ['test: deps\n\t$(GO) test -race ./...\ndeps:\n\tgo mod tidy\nGO ?= go\n', 'make test'],
    ['test: db\n\tgo test ./...\ndb:\n\t@docker compose up -d\n', 'go test ./...'],
    ['test:\n\tgolangci-lint run && go test ./...\n', 'go test ./...'],
  ])('takes a make target only if all of it can run: %j', (Makefile, verify) => {
    expect(guess({ 'go.mod': '', Makefile, ...ci({ test: job(['make test']) }) }).verify).toBe(
      verify,
    );
  });

  it('takes each folder that CI tests, and no language that it does not', () => {
    const files = {
      'api/go.mod': '',
      'web app/package.json': SCRIPTS['package.json'],
      'requirements.txt': 'mkdocs\n',
      ...ci({
        api: job(['cd api\ngo vet ./...\ngo test -race ./...']),
        web: job(['npm ci', 'npm test'], {
          defaults: { run: { 'working-directory': './web app/' } },
        }),
      }),
    };
    expect(guess(files)).toMatchObject({
      setup: "(cd 'web app' && npm ci); (cd api && go mod download)",
      verify:
        "(cd 'web app' && npm test); (cd api && go vet ./...); (cd api && go test -race ./...)",
    });
  });

  it('takes no check that needs what another job installs, or another Rust', () => {
    const pip = ci({
      test: job(['pip install -e . pytest', 'pytest']),
      types: job(['pip install mypy', 'mypy .']),
    });
    expect(guess({ 'setup.py': '', ...pip })).toMatchObject({
      setup: 'pip install -e . pytest',
      verify: 'pytest',
    });
    const nightly = { uses: 'dtolnay/rust-toolchain@nightly' };
    const cargo = ci({ test: job(['cargo test']), fmt: job([nightly, 'cargo fmt --check']) });
    expect(guess({ 'Cargo.toml': '', ...cargo }).verify).toBe('cargo test');
  });
});

describe('a verify-command that can pass', () => {
  const NODE = pkg({ test: 'jest', build: 'tsc', lint: 'eslint .', e2e: 'playwright test' });
  const BROWSER = 'npx playwright install --with-deps';
  const UV = { 'pyproject.toml': PYTEST, 'uv.lock': '' };
  const db = { services: { db: { image: 'postgres' } } };
  const one = (steps, more = {}) => ci({ test: job(steps, more) });
  const checkout = (inputs) => ({ uses: 'actions/checkout@v5', with: inputs });
  const jdk = (version) => ({ uses: 'actions/setup-java@v5', with: { 'java-version': version } });
  const TAGGED = 'TAG := $(shell git describe)\ntest:\n\tgo test ./...\n';
  const EMBEDS_UI = {
    'go.mod': '',
    'web/web.go': '//go:embed dist/*.html\n',
    Makefile: 'assets:\n\tcd ui && yarn build\n',
    ...one(['make assets', 'go test ./...']),
  };

  it('allows a Python that has no release yet, if CI does', () => {
    const inputs = { 'python-version': '3.99', 'allow-prereleases': true };
    const files = { ...UV, ...one([{ uses: 'actions/setup-python@v6', with: inputs }]) };
    expect(read(files).toolchain[0].step).toEqual({ uses: 'actions/setup-python', with: inputs });
  });

  it.each([
    ['a browser', { ...NODE, ...one([BROWSER, 'npm test'], { 'runs-on': 'macos-15' }) }, CI],
    ['services', { ...NODE, ...one([{ uses: 'a/start-redis@v1' }, 'npm test']) }, CI],
    ['services', { ...NODE, ...one(['docker run -d -p 1:1 db', 'npm test']) }, CI],
    ['services', { ...NODE, '.travis.yml': 'services:\n  - mongodb\n' }, '.travis.yml'],
    ['services', { ...UV, ...one(['uv sync', 'uv run invoke all'], db) }, CI],
    ['a build in another language', EMBEDS_UI, CI],
  ])('leaves out tests that need %s, and says so', (needs, files, source) => {
    expect(read(files).untested).toEqual([{ needs, source }]);
    expect(guess(files).verify ?? '').not.toContain('test');
  });

  it.each([
    [
      'takes the checks of a workflow that is called continuous integration',
      {
        ...NODE,
        ...ci(
          { test: job(['npm test']), style: job(['npm run lint']) },
          '.github/workflows/continuous-integration.yml',
        ),
      },
      { verify: 'npm run lint; npm test' },
    ],
    [
      'reads the scripts that Node runs by itself',
      {
        ...pkg({ test: 'jest', lint: 'node --run tidy', tidy: 'eslint --fix .', types: 'tsc' }),
        ...one(['node --run lint', 'node --run types', 'node --run test']),
      },
      { verify: 'node --run types; node --run test', fix: 'npm run lint' },
    ],
    [
      'starts no editor for the tests of an extension',
      pkg(
        { test: 'node out/run.js', 'test:unit': 'mocha' },
        { devDependencies: { '@vscode/test-electron': '2' } },
      ),
      { verify: 'npm run test:unit' },
    ],
    [
      "takes a make target that needs tags only if CI's checkout has none either",
      {
        'a/go.mod': '',
        'b/go.mod': '',
        'a/Makefile': TAGGED,
        'b/Makefile': TAGGED,
        ...ci({
          a: job([checkout({ 'fetch-depth': 0 }), 'cd a\ngo vet ./...\nmake test']),
          b: job([checkout({}), 'cd b\nmake test']),
        }),
      },
      { verify: '(cd a && go vet ./...); (cd a && go test ./...); (cd b && make test)' },
    ],
    [
      'reads the closest pattern rule of a Makefile',
      {
        'Cargo.toml': '',
        Makefile: 'test-%:\n\tcargo test -F $*\ntest-db-%:\n\tdocker run db\n\tcargo test\n',
        ...one(['make test-all', 'make test-db-all']),
      },
      { verify: 'make test-all' },
    ],
    [
      'tests Go without a build in another language if what it embeds is committed',
      { ...EMBEDS_UI, 'web/dist/.empty.html': '' },
      { verify: 'go test ./...' },
    ],
    [
      "takes none of tox's chores for tests, and leaves the tests to tox as CI does",
      {
        'setup.py': '',
        'tox.ini': '[testenv]\ncommands = pytest\n',
        ...ci({ test: job(['tox -e py$SHORT']), lint: job(['tox -e write_schema']) }),
      },
      { verify: 'tox -e py' },
    ],
    [
      'fixes with the tool that the project runs, and its profile',
      {
        'pyproject.toml': '[tool.ruff]\nline-length = 99\n',
        '.pre-commit-config.yaml': "- id: isort\n  args: ['--profile', 'black']\n",
      },
      { fix: 'pipx run isort --profile black .' },
    ],
    [
      'installs each JDK of the testing job, with its default last',
      { 'pom.xml': '', ...one([jdk('21'), jdk('8'), jdk('21'), 'mvn verify']) },
      { tools: ['actions/setup-java 8\n21'] },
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
      { tools: ['actions/checkout /global.json', 'actions/setup-dotnet 8.0.x global.json'] },
    ],
    [
      'only builds where the tests inherit a target for Windows',
      {
        'a.sln': '',
        'Directory.Build.props': '<TargetFrameworks>net48;net8.0</TargetFrameworks>',
        'tests/a.csproj': '<PackageReference Include="xunit" />',
      },
      { verify: 'dotnet build' },
    ],
    [
      'runs no pytest that only tox installs',
      { 'pyproject.toml': '[project]\nname = "a"\n[tool.tox.env_run_base]\ndeps = ["pytest"]\n' },
      { verify: null },
    ],
    [
      'takes both versions from an action that installs pnpm and Node',
      {
        ...NODE,
        ...one([{ uses: 'pnpm/setup@v1', with: { version: '11', runtime: 'node@26' } }, 'pnpm ci']),
      },
      { tools: ['pnpm/action-setup 11', 'actions/setup-node 26'] },
    ],
    [
      'builds .NET without counting commits',
      {
        'a.sln': '',
        'Directory.Build.props': '<PackageReference Include="Nerdbank.GitVersioning" />',
        ...one(['dotnet test -c Release']),
      },
      {
        setup: 'NBGV_GitEngine=Disabled dotnet restore',
        verify: 'NBGV_GitEngine=Disabled dotnet test -c Release',
      },
    ],
    [
      'keeps the tests beside those that use the browser',
      { ...NODE, ...one([BROWSER, 'npm test', 'npm run e2e']) },
      { verify: 'npm test' },
    ],
    [
      "keeps what prepares the tests, with the job's variables and system packages",
      {
        Gemfile: '',
        ...one(
          [
            'sudo apt-get update && sudo apt-get -y install libvips $MORE',
            'cp ci/db.yml config/\ncp ../outside .\nbin/rails db:test:prepare\nbin/rails test',
          ],
          { env: { RAILS_ENV: 'test', FORCE_COLOR: '1' } },
        ),
      },
      {
        verify:
          'cp ci/db.yml config/; RAILS_ENV=test bin/rails db:test:prepare; RAILS_ENV=test bin/rails test',
        tools: ['sudo apt-get update && sudo apt-get install -y libvips', 'ruby/setup-ruby ruby'],
      },
    ],
    [
      'takes no system package from another archive',
      { ...NODE, ...one(['sudo add-apt-repository ppa:a/b', 'sudo apt install ab', 'npm test']) },
      { tools: ['actions/setup-node lts/*'] },
    ],
    [
      'keeps the build of a job that then tries another dependency',
      { ...NODE, ...one(['npm i -fg corepack', 'npm run build', 'npm i a@2', 'npm test -- a']) },
      { verify: 'npm run build; npm test -- a' },
    ],
    [
      'runs no test runner where there is no test, and keeps the build that a check follows',
      { 'package.json': NODE['package.json'], ...one(['npm run build', 'npm run lint']) },
      { verify: 'npm run build; npm run lint' },
    ],
    [
      'takes steps that run when the code has changed',
      { ...NODE, ...one([{ if: "steps.changes.outputs.src == 'true'", run: 'npm test -- a' }]) },
      { verify: 'npm test -- a' },
    ],
    [
      'knows a check that is called a test',
      {
        ...pkg({ test: 'jest', 'test:style': 'eslint .' }),
        ...ci({ test: job(['npm test']), style: job(['npm run test:style']) }),
      },
      { verify: 'npm run test:style; npm test' },
    ],
    [
      'takes the package manager that most jobs use',
      { ...NODE, ...ci({ a: job(['npm i', 'npm test']), b: job(['npm i']), c: job(['pnpm i']) }) },
      { setup: 'npm i', tools: ['actions/setup-node lts/*'] },
    ],
    [
      'installs a Python project so that the tests see a fix',
      {
        'setup.py': '',
        ...ci({
          test: job(["pip install '.[test]'", 'pytest']),
          b: job(['pip install .']),
          c: job(['uv run a']),
        }),
      },
      { setup: "pip install -e '.[test]'", verify: 'pytest' },
    ],
    [
      'drops a check whose tool a later sync removes',
      { ...UV, ...one(['uv sync --group a\nuv run mypy\nuv sync --group b\nuv run pytest']) },
      { setup: 'uv sync --group b', verify: 'uv run pytest' },
    ],
    [
      'takes the locked dependencies of a matrix',
      {
        ...UV,
        ...one(['uv sync ${{ matrix.how }}', 'uv run pytest'], {
          strategy: { matrix: { how: ['--resolution lowest', '--frozen'] } },
        }),
      },
      { setup: 'uv sync --frozen' },
    ],
    [
      'asks for the group that holds a formatter',
      { 'pyproject.toml': '[dependency-groups]\nlint = ["black"]\n[tool.black]\n', 'uv.lock': '' },
      { fix: 'uv run --group lint black .' },
    ],
    [
      'installs tox, and runs it for the Python at hand',
      { 'setup.py': '', 'tox.ini': '[testenv]\ndeps = a\n', ...one(['pipx install tox', 'tox']) },
      {
        verify: 'tox -e py',
        tools: ['actions/setup-python 3.x', 'pipx install --python python tox'],
      },
    ],
    [
      'runs no tox whose dependencies differ by environment',
      { 'setup.py': '', 'tox.ini': '[testenv]\ndeps =\n  dj5: django\n', ...one(['tox']) },
      { verify: null },
    ],
    [
      'takes no command that compares with the base branch',
      { ...pkg({ test: 'nx run-many', 'test:pr': 'nx affected' }), ...one(['npm run test:pr']) },
      { verify: 'npm run test' },
    ],
    [
      "takes none of a Bun project's packages for npm's",
      { ...pkg({}), 'bun.lock': '', 'a/package.json': '{}' },
      { setup: null },
    ],
    [
      "takes the testing job's Python, whichever action names it",
      {
        ...UV,
        ...ci({
          ship: job([{ uses: 'actions/setup-python@v6', with: { 'python-version': '3.9' } }]),
          test: job([
            { uses: 'astral-sh/setup-uv@v7', with: { 'python-version': '3.13' } },
            'uv run pytest',
          ]),
        }),
      },
      { tools: ['actions/setup-python 3.13', 'astral-sh/setup-uv'] },
    ],
    [
      'only builds where the tests are for Windows',
      { 'T.csproj': '<TargetFrameworks>net8.0;net472</TargetFrameworks> xunit' },
      { verify: 'dotnet build' },
    ],
    [
      'knows hatch',
      { 'setup.py': '', ...one(['pip install hatch\nhatch fmt --check\nhatch build\nhatch test']) },
      { verify: 'hatch fmt --check; hatch test', tools: ['actions/setup-python 3.x'] },
    ],
    [
      'starts a wrapper that is not executable, with no debug log',
      { 'pom.xml': '', mvnw: '', ...one(['chmod +x mvnw', './mvnw -X verify']) },
      { setup: 'bash ./mvnw -B --version', verify: 'bash ./mvnw verify' },
    ],
  ])('%s', (_, files, expected) => {
    expect(guess(files)).toMatchObject(expected);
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

  it('reads a huge Makefile, and a script named like a property of every object', () => {
    const chain = Array.from({ length: 30_000 }, (_, at) => `t${at}: t${at + 1}\n`).join('');
    const Makefile = `A = ${' '.repeat(100_000)}$B\ntest: t0\n${chain}t30000:\n\tnpm test\n`;
    const files = ci({ test: job(['npm run constructor', 'make test']) });
    const started = performance.now();
    expect(guess({ ...pkg({}), Makefile, ...files }).verify).toBe('make test');
    expect(performance.now() - started).toBeLessThan(10_000);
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
