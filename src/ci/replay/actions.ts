import { quoted } from '../shell.js';

type Inputs = Readonly<Record<string, string | undefined>>;
/** Null where these inputs ask for something that no command here does. */
type Script = (inputs: Inputs) => string | null;

/** A language that a job sets up. */
export interface Runtime {
  readonly name: string;
  /** The input that names its version. */
  readonly input: string;
  /** Its folder in the runner's tool cache. */
  readonly cache: RegExp;
  /** A command that prints the version on PATH. */
  readonly probe: string;
}

/** How an action is replayed. An action with neither a runtime nor a script is skipped. */
interface KnownAction {
  readonly runtime?: Runtime;
  readonly script?: Script;
  /** It installs a tool, and is never the check that a job is about. */
  readonly prepares?: true;
}

const runtime = (name: string, cache: RegExp, probe: string): KnownAction => ({
  runtime: { name, cache, probe, input: `${name}-version` },
});
const command = (script: Script): KnownAction => ({ script });
const unlessPresent = (program: string, install: string) =>
  `command -v ${program} >/dev/null || ${install}`;
const preparation = (script: Script): KnownAction => ({ script, prepares: true });
const installer = (program: string, install: string) =>
  preparation(() => unlessPresent(program, install));
const exact = (version = '') => /^v?(\d+\.\d+\.\d+)$/.exec(version)?.[1];

/** PyPI has these checkers, also those that are not written in Python. */
const fromPypi = (name: string, version: string | undefined, rest: string) => {
  const pinned = exact(version);
  const install = `python3 -m pip install --quiet --user --break-system-packages ${name}${pinned ? `==${pinned}` : ''}`;
  return `${pinned ? install : unlessPresent(name, install)}\n${name} ${rest}`;
};

/** By the action's name, without its version. The first row that fits counts. */
const ACTIONS: readonly (readonly [RegExp, KnownAction])[] = [
  [
    /^actions\/(checkout|cache(\/\w+)?|upload-(pages-)?artifact)$|harden-runner|rust-cache|ccache|problem-matcher|setup-gradle|wrapper-validation|paths-filter|codecov|coveralls|test-report/,
    {},
  ],

  [/^actions\/setup-node$/, runtime('node', /^node$/, 'node --version')],
  [/^actions\/setup-python$/, runtime('python', /^Python$/, 'python --version')],
  [/^actions\/setup-go$/, runtime('go', /^go$/, 'go version')],
  [/^actions\/setup-java$/, runtime('java', /^Java_/, 'java --version')],
  [/^actions\/setup-dotnet$/, runtime('dotnet', /^dotnet$/, 'dotnet --version')],
  [/^shivammathur\/setup-php$/, runtime('php', /^PHP$/, 'php --version')],
  [
    /^ruby\/setup-ruby$/,
    {
      ...runtime('ruby', /^Ruby$/, 'ruby --version'),
      prepares: true,
      script: (inputs) =>
        inputs['bundler-cache'] === 'true'
          ? 'bundle config set --local path vendor/bundle\nbundle install'
          : ':',
    },
  ],
  [
    /rust-toolchain$|^actions-rs\/toolchain$/,
    preparation(
      ({ toolchain = 'stable', components = '' }) =>
        `rustup toolchain install ${quoted(toolchain)} --profile minimal ${components
          .split(/[\s,]+/)
          .filter(Boolean)
          .map((one) => `-c ${quoted(one)}`)
          .join(' ')}\nrustup default ${quoted(toolchain)}`,
    ),
  ],
  [
    /^pnpm\/action-setup$/,
    preparation(
      ({ version = 'latest', run_install: install }) =>
        `${unlessPresent('pnpm', `npm install --global ${quoted(`pnpm@${version}`)}`)}${install === 'true' ? '\npnpm install' : ''}`,
    ),
  ],
  [/^oven-sh\/setup-bun$/, installer('bun', 'npm install --global bun')],
  [
    /^astral-sh\/setup-uv$|^hynek\/setup-cached-uv$/,
    installer('uv', 'python3 -m pip install --user --break-system-packages uv'),
  ],
  [
    /install-poetry$|actions-poetry$/,
    installer('poetry', 'python3 -m pip install --user --break-system-packages poetry'),
  ],
  [
    /^ramsey\/composer-install$/,
    preparation(
      ({ 'dependency-versions': versions = 'locked' }) =>
        `composer ${versions === 'locked' ? 'install' : 'update'}${versions === 'lowest' ? ' --prefer-lowest --prefer-stable' : ''} --no-interaction`,
    ),
  ],
  [
    /^bahmutov\/npm-install$/,
    preparation(() => 'if [ -f yarn.lock ]; then yarn --frozen-lockfile; else npm ci; fi'),
  ],

  [
    /^nick-(fields|invision)\/retry$|^wandalen\/wretry\.action/,
    command((inputs) => inputs.command ?? null),
  ],
  [/xvfb(-action)?$/, command(({ run }) => (run ? `xvfb-run -a bash -ec ${quoted(run)}` : null))],
  [/^borales\/actions-yarn$/, command(({ cmd = '' }) => `yarn ${cmd}`)],
  [
    /^gradle\/gradle-build-action$/,
    command((inputs) =>
      inputs.arguments ? `./gradlew ${inputs.arguments.replaceAll('\n', ' ')}` : ':',
    ),
  ],
  [
    /^actions-rs\/cargo$/,
    command((inputs) =>
      inputs['use-cross'] === 'true' ? null : `cargo ${inputs.command ?? ''} ${inputs.args ?? ''}`,
    ),
  ],
  [/^actions-rs\/clippy-check$/, command(({ args = '' }) => `cargo clippy ${args}`)],

  [/^golangci\/golangci-lint-action$/, command(({ args = '' }) => `golangci-lint run ${args}`)],
  [
    /\/ruff-action$/,
    command(({ version, args = 'check', src = '.' }) =>
      fromPypi('ruff', version, `${args} ${src}`),
    ),
  ],
  [
    /^psf\/black$/,
    command(({ version, options = '--check --diff', src = '.' }) =>
      fromPypi('black', version, `${options} ${src}`),
    ),
  ],
  [
    /^pre-commit\/action$/,
    command(({ extra_args: args = '--all-files' }) =>
      fromPypi('pre-commit', undefined, `run --show-diff-on-failure ${args}`),
    ),
  ],
  [
    /^crate-ci\/typos$/,
    command(({ files = '.', config }) =>
      fromPypi('typos', undefined, `${config ? `--config ${quoted(config)} ` : ''}${files}`),
    ),
  ],
  [
    /\/actions-codespell$/,
    command(({ path = '.', skip }) =>
      fromPypi('codespell', undefined, `${skip ? `--skip ${quoted(skip)} ` : ''}${path}`),
    ),
  ],
  [
    /^zizmorcore\/zizmor-action$/,
    command(({ version, inputs = '.', persona = 'regular' }) =>
      fromPypi('zizmor', version, `--offline --persona ${quoted(persona)} ${inputs}`),
    ),
  ],
];

export function knownAction(uses: string): KnownAction | undefined {
  const name = uses.replace(/@.*/, '').toLowerCase();
  return ACTIONS.find(([pattern]) => pattern.test(name))?.[1];
}
