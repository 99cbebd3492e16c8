import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterEach, expect, it } from '@jest/globals';
import { parse } from 'yaml';
import { checkWorkflows } from '../../src/cli/doctor/workflows.js';
import { resolveSettings } from '../../src/run/settings/settings.js';
import { findProgram } from '../../src/work/sandbox/programs.js';
import { inCheckout } from './checkout.js';
import { clearDesks, CLI, desk, ROOT, UNFORMATTED } from './desk.js';

afterEach(clearDesks);

const WORKFLOW = '.github/workflows/babysit.yml';
const SETTINGS = '.github/babysit-pr.yml';
const example = (name) => readFileSync(join(ROOT, 'examples', name), 'utf8');
const STANDARD = example('babysit.yml');
const workflow = (name, on = '[push, pull_request]') =>
  `name: ${name}\non: ${on}\njobs: { test: { steps: [{ run: make }] } }\n`;

it('writes the example workflow in shadow mode, which doctor passes', async () => {
  const { run, git, clone, sim } = await desk({
    repo: { files: { '.github/workflows/ci.yml': workflow('CI') } },
  });
  const read = (path) => readFileSync(join(clone, path), 'utf8');
  expect((await run(['init'])).exit).toBe(0);
  expect(read(WORKFLOW)).toBe(STANDARD.replace(/ # CI: .*/, ''));
  expect(parse(read(SETTINGS)).mode).toBe('shadow');

  sim.apply({ base: { files: { [SETTINGS]: read(SETTINGS) } } });
  expect(await run(['doctor'])).toMatchObject({
    exit: 0,
    stdout: expect.stringContaining('0 errors, 0 warnings.'),
  });
  expect(await git('status', '--short')).toBe(`?? ${SETTINGS}\n?? ${WORKFLOW}`);
});

it("follows this repository's CI by name, and overwrites only when asked", async () => {
  const { run, write, clone } = await desk();
  const read = (path) => readFileSync(join(clone, path), 'utf8');
  write({
    '.github/workflows/a.yaml': `\uFEFF${workflow('"C++: build, test"').replaceAll('\n', '\r\n')}`,
    '.github/workflows/b.yml': 'on: { pull_request: }\njobs: { call: { uses: ./x.yml } }\n',
    '.github/workflows/c.yml': workflow('Nightly', 'schedule'),
    [SETTINGS]: 'merge: squash\n',
  });
  expect((await run(['init'])).stderr).toContain('It runs live');
  expect(parse(read(WORKFLOW)).on.workflow_run.workflows).toEqual([
    'C\\+\\+: build, test',
    '.github/workflows/b.yml',
    'Copilot',
    'Copilot code review',
    'Running Copilot Code Review',
  ]);
  expect(checkWorkflows(clone, null)).toMatchObject([{ level: 'ok' }]);
  expect(JSON.parse((await run(['init', '--json'])).stdout).written).toEqual([]);
  expect(read(SETTINGS)).toBe('merge: squash\n');
  await run(['init', '--force']);
  expect(read(SETTINGS)).toContain('mode: shadow');
});

it("writes the project's toolchain and commands and the agent's key, and says where each came from", async () => {
  const { run, write, clone } = await desk();
  const read = (path) => parse(readFileSync(join(clone, path), 'utf8'));
  write({ 'package.json': '{"scripts":{"test":"vitest"}}', 'pnpm-lock.yaml': '' });
  const flags = ['--agent', 'Claude', '--fix-command', 'fmt: "# all"', '--select', 'label:auto'];
  const { stdout } = await run(['init', ...flags], { env: { GH_TOKEN: undefined } });
  expect(stdout).toMatch(/setup-command +pnpm install --frozen-lockfile +\(pnpm-lock.yaml\)/);
  expect(stdout).toMatch(
    /taken to be private[^]* minutes, or \$[^]*gh secret set ANTHROPIC_API_KEY/,
  );
  expect(read(SETTINGS)).toEqual({
    mode: 'shadow',
    select: 'label:auto',
    agent: 'claude',
    'setup-command': 'pnpm install --frozen-lockfile',
    'fix-command': 'fmt: "# all"',
    'verify-command': 'pnpm run test',
  });
  const { sweep, advance } = read(WORKFLOW).jobs;
  expect(sweep.if).toContain("label.name == 'auto'");
  expect(advance.steps[0].uses).toMatch(/^pnpm\/action-setup@[0-9a-f]{40}$/);
  expect(advance.steps.at(-1).with['agent-key']).toBe('${{ secrets.ANTHROPIC_API_KEY }}');
  expect(checkWorkflows(clone, readFileSync(join(clone, SETTINGS), 'utf8'))).toMatchObject([
    { level: 'ok' },
  ]);
});

it("takes CI's runner, wakes after outside CI, and says what Copilot costs and needs", async () => {
  const { run, write, clone } = await desk();
  write({
    '.github/workflows/ci.yml': workflow('CI').replace('steps:', 'runs-on: ubuntu-22.04, steps:'),
    '.circleci/config.yml': 'version: 2.1\n',
  });
  const flags = '--visibility public --agent copilot-cloud --copilot-review required'.split(' ');
  expect((await run(['init', ...flags])).stdout).toMatch(
    /wakes after CI and circleci[^]*every ten minutes[^]*\$0\.25 to \$5[^]*classic token/,
  );
  const { on, jobs } = parse(readFileSync(join(clone, WORKFLOW), 'utf8'));
  expect(Object.keys(on)).toEqual(expect.arrayContaining(['check_suite', 'status']));
  expect(jobs.advance['runs-on']).toContain("&& 'ubuntu-22.04' || 'ubuntu-slim'");
  expect((await run(['doctor'])).stdout).toContain('$0.25 to $5');
});

it('says what a change of agent takes, and nothing of flags that agree with the files', async () => {
  const { run, write, clone } = await desk();
  const read = (path) => readFileSync(join(clone, path), 'utf8');
  await run(['init', '--agent', 'claude', '--select', 'label:a,label:b']);
  expect(read(WORKFLOW)).toContain("label.name == 'b'");
  expect((await run(['init', '--agent', 'claude', '--select', 'label:a,label:b'])).stderr).toBe('');
  expect((await run(['init', '--agent', 'codex'])).stderr).toMatch(
    /set agent in[^]*OPENAI_API_KEY/,
  );
  expect(problemsOf(read(WORKFLOW), 'agent: codex')).toContainEqual(
    expect.stringMatching(/^warning .*gives ANTHROPIC_API_KEY to agent: codex.*OPENAI_API_KEY/),
  );

  write({ '.github/workflows/tend.yml': STANDARD });
  expect(await run(['init', '--force', '--agent', 'command'])).toMatchObject({
    stderr: expect.stringContaining('also runs in .github/workflows/tend.yml'),
    stdout: expect.stringMatching(/MODEL_KEY[^]*\.github\/agent\.mjs.*MODEL_URL/),
  });
});

it("lets no input of its own agent's workflow hide the lists of the settings", async () => {
  const { run, clone } = await desk();
  await run(['init', '--agent', 'command', '--network', 'localhost:5432', '--pass-env', 'MIRROR']);
  const read = (path) => readFileSync(join(clone, path), 'utf8');
  expect(read(WORKFLOW)).not.toMatch(/network:|pass-env:/);
  expect(resolveSettings(read(SETTINGS), {})).toMatchObject({
    network: ['localhost:5432'],
    'pass-env': ['AGENT_SCRIPT', 'MODEL_URL', 'MIRROR'],
  });
});

it('does not wait for a GitHub that never answers', async () => {
  const { run } = await desk();
  const silent = createServer().listen(0, '127.0.0.1');
  await once(silent, 'listening');
  const env = { GITHUB_API_URL: `http://127.0.0.1:${silent.address().port}` };
  const ended = await run(['init'], { env });
  silent.close();
  expect(ended).toMatchObject({ exit: 0, stdout: expect.stringContaining('taken to be private') });
}, 40_000);

const withTerminal =
  process.platform === 'linux' && findProgram('script', process.env) ? it : it.skip;

withTerminal('asks at a terminal, and writes nothing until it has every answer', async () => {
  const { launch, clone } = await desk();
  const start = () => launch('script', ['-qec', `exec node '${CLI}' init`, '/dev/null']);
  const stopped = start();
  await stopped.says('Which agent');
  stopped.child.stdin.write('\u0003');
  expect([(await stopped.ended).exit, existsSync(join(clone, SETTINGS))]).toEqual([130, false]);

  const init = start();
  const answers = {
    'Which agent': 'gemini',
    'Type one of': 'Codex',
    'or write?': 'l',
    'App now': '',
  };
  for (const [question, answer] of Object.entries(answers)) {
    await init.says(question);
    init.child.stdin.write(`${answer}\r`);
  }
  expect(await init.ended).toMatchObject({
    exit: 0,
    stdout: expect.not.stringContaining('private?'),
  });
  expect(parse(readFileSync(join(clone, SETTINGS), 'utf8'))).toMatchObject({
    agent: 'codex',
    mode: 'live',
  });
});

it('leads from a project with no set-up to a pushed fix', async () => {
  const scripts = {
    format: 'sed -i "s/ *$//" src/app.js # prettier --write',
    test: 'node --check src/app.js',
  };
  const { run, git, sim, clone } = await desk({
    token: 'app',
    repo: {
      files: { 'package.json': JSON.stringify({ scripts }), '.gitignore': 'package-lock.json' },
    },
    prs: [{ ...UNFORMATTED, labels: [] }],
  });
  await run(['init', '--mode', 'live']);
  const files = (await git('ls-files', '--others'))
    .split('\n')
    .map((path) => [path, readFileSync(join(clone, path), 'utf8')]);
  sim.apply({ base: { files: Object.fromEntries(files) } }, { set: { labels: ['babysit'] } });
  expect((await sim.sweep()).outputs.prs).toBe('[1]');
  await sim.advance();
  expect(sim.files()['src/app.js']).toBe('const a = 1;\n');
});

it('runs the commands on a copy of the commit, and only when asked', async () => {
  const { run, commit, write, git, sandbox } = await desk();
  await commit('Add a file', { 'a.txt': 'a \n' });
  write({ 'a.txt': 'not committed\n' });
  const commands = async (verify, ...more) => {
    const flags = [
      '--setup-command',
      'echo ok > installed',
      '--fix-command',
      "sed -i 's/ $//' a.txt",
    ];
    const { stdout } = await run([
      'doctor',
      '--json',
      sandbox,
      ...flags,
      '--verify-command',
      verify,
      ...more,
    ]);
    return JSON.parse(stdout).checks.filter(({ subject }) => subject === 'Commands');
  };
  expect(await commands('false')).toEqual([]);
  expect(
    await commands('test -f installed && read -r line < a.txt && test "$line" = a', '--run'),
  ).toMatchObject([
    { level: 'ok', message: expect.stringMatching(/^setup-command passes/) },
    { level: 'ok', message: expect.stringMatching(/^verify-command passes/) },
    { level: 'ok', message: expect.stringMatching(/^fix-command passes/) },
    { level: 'warning', message: expect.stringContaining('changes 1 file of this commit: a.txt') },
  ]);
  expect((await commands('no-such-tool', '--run'))[1]).toMatchObject({
    level: 'error',
    message: expect.stringContaining('no-such-tool'),
    fix: expect.stringContaining('missing tool'),
  });
  expect(await git('status', '--short')).toBe('M a.txt');
});

it("replays the default branch's last green run if no command is set", async () => {
  const passed = (command) => ({ result: 'success', command, log: 'ok' });
  const jobs = {
    'test (20)': passed('node check.js'),
    'test (22)': passed('node check.js'),
    lint: passed('no-such-tool'),
    windows: passed('node check.js'),
    old: { ...passed('node check.js'), expired: true },
  };
  const { run, commit, sandbox, bin } = await desk({
    repo: {
      files: { '.github/workflows/ci.yml': workflow('CI'), 'check.js': '' },
      runs: [{ jobs }],
    },
  });
  for (const name of ['bash', 'mktemp'])
    symlinkSync(findProgram(name, process.env), join(bin, name));
  const remarks = async (...flags) =>
    JSON.parse((await run(['doctor', '--run', '--json', sandbox, ...flags])).stdout)
      .checks.filter(({ subject }) => subject === 'Commands')
      .map(({ level, message, fix = '' }) => `${level} ${message} ${fix}`);
  expect(await remarks('--fix-command', 'true')).toEqual(
    [
      /^warning CI \/ old cannot be replayed: its log has expired/,
      /^ok CI \/ test \(20\) passes/,
      /^warning CI \/ lint fails .*at "no-such-tool"[^]*command not found/,
      /^ok CI \/ test \(22\) was not run, since CI \/ test \(20\)/,
      /^warning CI \/ windows cannot be replayed: .*another operating system/,
      /^ok fix-command passes/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );

  await commit('Break it', { 'check.js': 'console.log("rate is wrong"); process.exit(1);' });
  expect(await remarks()).toContainEqual(
    expect.stringMatching(/^warning CI \/ test \(20\) fails[^]*rate is wrong/),
  );
  expect(await remarks('--verify-command', 'true')).toEqual([
    expect.stringMatching(/^ok verify-command/),
  ]);
}, 60_000);

it('says why there is no run to replay', async () => {
  const { run } = await desk({
    repo: {
      files: { '.github/workflows/ci.yml': workflow('CI') },
      runs: [{ jobs: { test: { result: 'failure' } } }],
    },
  });
  expect((await run(['doctor', '--run'])).stdout).toContain('CI has no recent green run');
  expect((await run(['doctor', '--run'], { env: { GH_TOKEN: undefined } })).stdout).toContain(
    "CI's logs could not be read",
  );
});

it('keeps its other findings when a partial clone lacks files of the commit', async () => {
  const { run, commit, git, clone, sandbox } = await desk();
  await commit('Add a file', { 'sub/a.txt': 'a\n' });
  await git('config', 'uploadpack.allowFilter', 'true');
  const cwd = join(clone, 'sparse');
  await git('clone', '--quiet', '--filter=blob:none', '--sparse', `file://${clone}`, cwd);
  // Older versions of git would fetch the missing files on the way.
  await git('-C', cwd, 'remote', 'set-url', 'origin', join(clone, 'gone'));
  const flags = ['--run', '--json', sandbox, '--verify-command', 'true'];
  const { checks } = JSON.parse((await run(['doctor', ...flags], { cwd })).stdout);
  expect(checks.at(-1)).toMatchObject({
    subject: 'Commands',
    level: 'error',
    fix: expect.stringContaining('sparse-checkout disable'),
  });
});

it('gives each problem its fix, with no token too', async () => {
  const { run, write, bin } = await desk();
  write({ [SETTINGS]: 'agnet: claude\n' });
  expect(await run(['doctor'])).toMatchObject({
    exit: 1,
    stdout: expect.stringContaining('Did you mean agent?'),
  });

  write({ [SETTINGS]: 'agent: claude\nmanifest: plan.md\n', 'plan.md': 'No gates here.\n' });
  rmSync(join(bin, 'bwrap'), { force: true });
  const { stdout } = await run(['doctor', '--json'], { env: { GH_TOKEN: undefined } });
  expect(JSON.parse(stdout).checks).toMatchObject([
    { subject: 'Settings', level: 'ok' },
    { subject: 'Manifest', level: 'error' },
    { subject: 'Workflow', level: 'error', fix: 'Run "babysit-pr init".' },
    { subject: 'Sandbox', level: 'warning', fix: expect.stringContaining('sandbox: false') },
    { subject: 'Agent', level: 'warning', fix: 'Set BABYSIT_AGENT_KEY.' },
    { subject: 'GitHub', level: 'warning', fix: expect.stringContaining('GH_TOKEN') },
  ]);
});

function problemsOf(text, settings: string | null = null, more = {}) {
  const files = { '.github/workflows/ci.yml': workflow('CI'), [WORKFLOW]: text, ...more };
  const remarks = inCheckout(files, (root) => checkWorkflows(root, settings));
  return remarks.flatMap((it) => ('fix' in it ? `${it.level} ${it.message} ${it.fix}` : []));
}

it.each([
  [/\[CI, .*\]/, '[Copilot]', /^warning .*end of CI does not wake.*\["Copilot","CI"\]/],
  ['[CI, ', '[CI, ci.yml, ', /^warning .*names ci\.yml/],
  [/ {4}workflows: .*\n/, '', /^error .*names no workflows/],
  [/ {2}schedule:\n( {4}.*\n)+/, '', /^warning .*wait runs out/],
  [/ {2}issue_comment.*\n/, '', /^warning .*command does not wake/],
  ['      checks: read\n', '', /^error .*sweep lacks permissions.*add checks: read$/],
  ['      contents: write\n', '', /^warning .*can fall back.*add contents: write\./],
  [/ {4}concurrency: \{.*\n/, '', /^error .*twice at once.*babysit-pr-\$\{\{ matrix\.pr/],
  ['cancel-in-progress: false', 'cancel-in-progress: true', /^error .*cancels an advance/],
  ['babysit-pr-${{ matrix.pr }}', 'babysit-pr', /^warning .*not the PR's/],
  [
    '    timeout-minutes: 60',
    '    services: { db: { image: postgres } }\n$&',
    /^error .*starts no containers/,
  ],
  ['command: sweep', 'command: sweep, mdoe: live', /^error .*Did you mean mode\?/],
  [/$/, '  test: { steps: [{ run: make }] }\n', /^warning .*never counts as CI.* test /],
])('finds the one problem when %s becomes "%s"', (from, to, problem) => {
  expect(problemsOf(STANDARD.replace(from, to))).toEqual([expect.stringMatching(problem)]);
});

it("asks of the workflow's own token what the mode needs, and says that CI waits", () => {
  const reading = STANDARD.replace(/ +github-token: .*\n/, '').replace(
    /permissions: # .*\n( {6}.*\n)+/,
    'permissions: read-all\n',
  );
  const waits = expect.stringContaining('CI waits for approval');
  expect(problemsOf(reading, 'mode: shadow')).toEqual([waits]);
  expect(problemsOf(reading)).toEqual([expect.stringMatching(/^error .*contents: write/), waits]);
});

it('misses the key of an agent that the settings file chooses', () => {
  expect(problemsOf(STANDARD, 'agent: codex')).toEqual([
    expect.stringMatching(/^error .*agent-key/),
  ]);
});

it("refuses Copilot's CLI the token that the job falls back on", () => {
  const shared = example('agents/copilot.yml').replace(/secrets.COPILOT\w+/, 'github.token');
  expect(problemsOf(shared)).toEqual([expect.stringMatching(/^error .*can read it/)]);
  expect(problemsOf(shared.replace(' || github.token', ''))).toEqual([]);
});

it('passes the released workflow', () => {
  const released = readFileSync(join(ROOT, '__tests__/released/babysit.yml'), 'utf8');
  expect(problemsOf(released)).toEqual([]);
});

it('passes the other examples', () => {
  const agents = readdirSync(join(ROOT, 'examples/agents')).filter((name) => name.endsWith('.yml'));
  const names = ['report-only.yml', 'handoff.yml', ...agents.map((name) => `agents/${name}`)];
  expect(names.flatMap((name) => problemsOf(example(name)))).toEqual([]);
  expect(problemsOf(example('single-job.yml')).join('\n')).not.toMatch(/^error/m);
});

const withStep = (step) => STANDARD.replace('      - id: app', `      - ${step}\n$&`);

it("warns of the runner's Node where the project's CI chooses its own", () => {
  const ci = { '.github/actions/setup/action.yml': 'uses: actions/setup-node@v6' };
  expect(problemsOf(STANDARD, 'verify-command: npm test', ci)).toEqual([
    expect.stringMatching(/^warning .*runs npm.*actions\/setup-node/),
  ]);
});

it.each([
  ['verify-command: pnpm test', STANDARD, /^error .*verify-command runs pnpm.*pnpm\/action-setup/],
  ['setup-command: pnpm install', STANDARD, /^error .*setup-command runs pnpm/],
  [
    'fix-command: cd a && CI=1 uv run ruff',
    withStep('uses: actions/setup-python@v6'),
    /^error .*runs uv/,
  ],
  ['verify-command: golangci-lint run', STANDARD, /^error .*runs golangci-lint/],
  ['verify-command: go test ./...', STANDARD, /^warning .*whichever version.*actions\/setup-go/],
  ['verify-command: pnpm test', withStep('uses: pnpm/action-setup@v4'), null],
  ['verify-command: poetry run pytest', withStep('run: pipx install poetry'), null],
  ['verify-command: just test', withStep('uses: jdx/mise-action@v2'), null],
  ['{ setup-command: corepack enable && pnpm install, verify-command: pnpm test }', STANDARD, null],
  ['{ setup-command: pip install -r dev.txt, verify-command: pytest }', STANDARD, null],
  ['verify-command: npm test && echo "pnpm; uv"', STANDARD, null],
  ['verify-command: pnpm test', STANDARD.replace('ubuntu-latest', 'self-hosted'), null],
])('knows whether the job installs the tool of %s', (settings, text, problem) => {
  const problems = problemsOf(text, settings);
  expect(problems).toEqual(problem ? [expect.stringMatching(problem)] : []);
});
