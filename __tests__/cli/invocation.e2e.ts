import { afterEach, expect, it } from '@jest/globals';
import { flagsOf } from '../../src/cli/options.js';
import { createProgram } from '../../src/cli/program.js';
import { parseRepoAddress } from '../../src/github/address.js';
import { settingsSchema } from '../../src/model/settings.js';
import { VERSION } from '../../src/model/version.js';
import { clearDesks, desk } from './desk.js';

afterEach(clearDesks);

it('takes no mistyped command line for a tend', async () => {
  const { run, git, client } = await desk();
  await git('switch', 'feature-1');
  const requests = client.requests.length;
  for (const [args, message] of [
    [['staus', '1'], 'Did you mean "babysit-pr status"?'],
    [['1', 'status'], 'Unexpected "status"'],
    [[''], 'neither a command nor a pull request'],
    [['--take-turns', '1'], 'Allowed choices are true, false'],
    [['--mdoe', 'shadow'], 'Did you mean --mode?'],
  ] as const) {
    expect(await run([...args])).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining(message),
    });
  }
  expect(client.requests).toHaveLength(requests);
  expect(await run(['--version'])).toMatchObject({ exit: 0, stdout: `${VERSION}\n` });
});

it('has a flag for each setting, and examples for each command', () => {
  const program = createProgram();
  const names = Object.keys(settingsSchema.shape);
  program.parseOptions([...names.map((name) => `--${name}=true`), '--select=all', '--no-sandbox']);
  expect(flagsOf(program).overrides).toEqual({
    ...Object.fromEntries(names.map((name) => [name, 'true'])),
    select: 'true\nall',
    sandbox: false,
  });
  for (const command of [program, ...program.commands]) {
    let help = '';
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help).toContain('Examples:\n  babysit-pr ');
  }
});

it('asks gh for a token when the environment has none, and works outside a checkout', async () => {
  const { run, write, bin, home, client } = await desk();
  const args = ['-R', 'acme/widgets', 'status', '1'];
  const options = { cwd: home, env: { GH_TOKEN: undefined } };
  expect(await run(args, options)).toMatchObject({
    exit: 4,
    stderr: expect.stringMatching(/^error: .*"gh auth login", or set GH_TOKEN\.\n$/),
  });
  write({ gh: `#!/bin/sh\n[ "$1 $2" = "auth token" ] && echo ${client.token}\n` }, bin);
  expect((await run(args, options)).stdout).toContain('ready: Every gate passes.');
});

it('takes the server from GH_HOST, and never from a URL', async () => {
  const { run } = await desk();
  const env = { GITHUB_API_URL: undefined, GH_TOKEN: undefined, GH_HOST: 'one.localhost' };
  expect((await run(['https://two.localhost/acme/widgets/pull/1'], { env })).stderr).toBe(
    'error: That is on two.localhost, not one.localhost. To use it, set GH_HOST=two.localhost.\n',
  );
});

it("finds the branch's one PR among the remotes, and not that of the branch it started from", async () => {
  const { run, git, sim } = await desk({
    prs: [
      {},
      { head: 'feature-1', fork: true },
      { head: 'twice' },
      { head: 'twice', base: 'next' },
    ],
  });
  await git('remote', 'add', 'gone', sim.cloneUrl.replace('widgets', 'gone'));
  await git('switch', 'feature-1');
  expect((await run(['status'])).stdout).toMatch(/^acme\/widgets#1 /);
  expect((await run(['sweep'])).stderr).toMatch(
    /acme\/gone and acme\/widgets\. Choose one with -R/,
  );
  await git('switch', 'twice');
  expect((await run([])).stderr).toContain('twice has several open PRs');
  await git('switch', '--create', 'mine', '--track', 'origin/feature-1');
  expect((await run([])).stderr).toContain('mine has no open PR');
  expect(sim.writes).toEqual([]);
});

it.each([
  ['acme/widgets.js', null],
  ['Git.Example.com/acme/widgets.js', 'git.example.com'],
  ['git@example.com:acme/widgets.js.git', 'example.com'],
  ['work:acme/widgets.js', 'work'],
  ['ssh://git@example.com:443/acme/widgets.js.git', 'example.com'],
  ['https://name:password@example.com/acme/widgets.js/', 'example.com'],
])('reads the address %s', (text, host) => {
  expect(parseRepoAddress(text)).toEqual({ host, owner: 'acme', name: 'widgets.js' });
});

it.each(['widgets', '../widgets', 'acme/..', '/srv/git/widgets.git', '../git/widgets', '.'])(
  'takes %s for no repository on a server',
  (text) => {
    expect(parseRepoAddress(text)).toBeNull();
  },
);
