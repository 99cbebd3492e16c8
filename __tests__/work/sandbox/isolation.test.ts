import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { Access } from '../../../src/work/network/access.js';
import { serveOnLoopback } from './loopback.js';
import { describeIsolated, makeRunner, plant } from './runner.js';

const SECRET = 'planted-secret';

describeIsolated('what a child cannot reach', () => {
  test("the environment of the action's process, even through /proc", async () => {
    const runner = makeRunner();
    runner.hostEnv['INPUT_GITHUB-TOKEN'] = runner.hostEnv.DEPLOY_KEY = SECRET;
    const action = spawn('sleep', ['60'], { env: runner.hostEnv });
    try {
      const [waived, isolated] = [await runner.open({ isolate: false }), await runner.open()];
      expect((await waived.sh(`cat /proc/${action.pid}/environ`)).output).toContain(SECRET);

      const { output } = await isolated.sh('env; cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline');
      expect(output).toContain('PATH=');
      expect(output).not.toContain(SECRET);
      expect((await isolated.sh('ls -d /proc/[0-9]* | wc -l')).stdout).toMatch(/^[1-5]\n/);
    } finally {
      action.kill();
    }
  });

  test.each([
    'home/.npmrc',
    'home/.cargo/credentials.toml',
    'home/.local/share/keyrings/login',
    'runner/.credentials',
    'runner/_work/_temp/git-credentials.config',
    'runner/_work/app/app/.git/config',
    'runner/_work/other/other/.env',
  ])('%s', async (file) => {
    const runner = makeRunner();
    const path = plant(join(runner.root, file), SECRET);
    for (const folder of ['bin', '.cargo/bin', '.local/bin']) {
      plant(join(runner.home, folder, 'tool'), '#!/bin/sh');
      runner.hostEnv.PATH += `:${join(runner.home, folder)}`;
    }
    const read = async (isolate) =>
      (await (await runner.open({ isolate })).sh(`cat ${path}`)).stdout;
    expect([await read(false), await read(true)]).toEqual([SECRET, '']);
  });

  test("Docker's socket", async () => {
    const runner = makeRunner();
    const socket = join(runner.root, 'docker.sock');
    runner.hostEnv.DOCKER_HOST = `unix://${socket}`;
    const daemon = createServer((client) => client.end(SECRET)).unref();
    await once(daemon.listen(socket), 'listening');
    const connect = `node -e 'net.connect("${socket}").pipe(process.stdout)'`;
    const read = async (isolate) => (await (await runner.open({ isolate })).sh(connect)).stdout;
    expect([await read(false), await read(true)]).toEqual([SECRET, '']);
    daemon.close();
  });

  test('a private file, by way of a link in a workspace folder that is on PATH', async () => {
    const runner = makeRunner();
    const secret = plant(join(runner.home, 'private/login'), `#!/bin/sh\n# ${SECRET}`);
    mkdirSync(join(runner.workspace, 'scripts'));
    symlinkSync(secret, join(runner.workspace, 'scripts/tool'));
    symlinkSync(join(runner.home, 'private'), join(runner.workspace, 'bin'));
    runner.hostEnv.PATH += `:${runner.workspace}/scripts:${runner.workspace}/bin`;
    const { sh } = await runner.open();
    const result = await sh(
      `cat ${secret} ${runner.workspace}/scripts/tool ${runner.workspace}/bin/*`,
    );
    expect(result.stdout).toBe('');
  });

  test('HOME and RUNNER_TEMP, even when pass-env names them', async () => {
    const runner = makeRunner();
    runner.hostEnv.REAL_HOME = runner.home;
    for (const folder of [runner.home, runner.temp]) plant(join(folder, 'login'), SECRET);
    const { sh } = await runner.open({ passEnv: ['REAL_HOME', 'RUNNER_TEMP'] });
    expect((await sh('cat $REAL_HOME/login $RUNNER_TEMP/login')).stdout).toBe('');
  });
});

describeIsolated('what a child can write', () => {
  test('the checkout, but only a copy of .git', async () => {
    const { checkout, open } = makeRunner();
    const { sh } = await open();
    expect((await sh('echo new > file && git status --short')).stdout).toBe('?? file\n');
    const ourGit = () =>
      spawnSync('sh', ['-c', 'find .git -type f -exec sha256sum {} + | sort'], {
        cwd: checkout,
      }).stdout.toString();
    const before = ourGit();
    expect(before).toContain('.git/HEAD');
    for (const change of ['touch .git/objects/x', 'git add file', 'git config user.name child']) {
      expect([change, (await sh(change)).exitCode]).toEqual([change, 0]);
    }
    for (const change of ['mv .git old', 'rm -rf .git']) {
      expect([change, (await sh(change)).exitCode]).not.toEqual([change, 0]);
    }
    expect(ourGit()).toBe(before);
  });

  test('not the checkout when read-only, and never the rest of the machine', async () => {
    const { checkout, bin, home, open } = makeRunner();
    const { sh } = await open();
    await sh(`touch file ${bin}/file ${home}/file`, { readOnly: true });
    expect([checkout, bin, home].filter((it) => existsSync(join(it, 'file')))).toEqual([]);
  });

  test('HOME and TMPDIR, which last through the run', async () => {
    const { sh } = await makeRunner().open();
    await sh('echo one > ~/note; echo two > $TMPDIR/note', { readOnly: true });
    expect((await sh('cat ~/note $TMPDIR/note')).stdout).toBe('one\ntwo\n');
  });

  test("its own folder, and not another child's", async () => {
    const { sh, newFolder } = await makeRunner().open();
    const folder = await newFolder('cli');
    await sh(`echo owner > ${folder}/file`, { ownFolder: folder });
    expect((await sh(`echo other > ${folder}/file; cat ${folder}/file`)).stdout).toBe('owner\n');
  });
});

describeIsolated('what still works', () => {
  const script = (data) => `#!/bin/sh\ncat ${data}`;

  test.each([
    ['nvm', '.nvm/versions/node/v22/bin', '.nvm/versions/node/v22/lib/data'],
    ['rustup', '.cargo/bin', '.rustup/toolchains/stable/data'],
    ['pyenv', '.pyenv/shims', '.pyenv/versions/3.13/data'],
    ['a Go SDK', 'sdk/go/bin', 'sdk/go/src/data'],
    ['the tool cache', '../runner/_work/_tool/uv/x64', '../runner/_work/_tool/python/data'],
  ])('a toolchain laid out like %s', async (_, programs, data) => {
    const { root, home, hostEnv, open } = makeRunner();
    plant(join(home, programs, 'tool'), script(plant(join(home, data), 'works')));
    hostEnv.PATH += `:${join(home, programs)}`;
    hostEnv.RUNNER_TOOL_CACHE = join(root, 'runner/_work/_tool');
    expect((await (await open()).sh('tool')).output).toBe('works');
  });

  test('a program that PATH reaches through links', async () => {
    const { home, hostEnv, open } = makeRunner();
    const data = plant(join(home, '.local/pipx/tool-1/lib/data'), 'works');
    plant(join(home, '.local/pipx/tool-1/bin/tool'), script(data));
    symlinkSync('tool-1', join(home, '.local/pipx/current'));
    mkdirSync(join(home, '.local/bin'));
    symlinkSync('../pipx/current/bin/tool', join(home, '.local/bin/tool'));
    hostEnv.PATH += `:${home}/.local/bin`;
    expect((await (await open()).sh('tool')).output).toBe('works');
  });

  test('a file that a pass-env variable names', async () => {
    const { temp, hostEnv, open } = makeRunner();
    hostEnv.NPM_CONFIG_USERCONFIG = plant(join(temp, '.npmrc'), 'fund=false');
    const { sh } = await open({ passEnv: ['NPM_CONFIG_USERCONFIG'] });
    expect((await sh('npm config get fund')).stdout).toBe('false\n');
  });

  test('a script in the workspace once pass-env names it, read-only and without .git', async () => {
    const { workspace, open } = makeRunner();
    plant(join(workspace, 'agent.sh'), '#!/bin/sh\necho works');
    for (const git of ['.git', 'nested/.git']) plant(join(workspace, git, 'config'), SECRET);
    const { sh } = await open({ passEnv: ['GITHUB_WORKSPACE'] });
    const result = await sh(
      'cd $GITHUB_WORKSPACE; ./agent.sh; cat .git/* nested/.git/*; touch new',
    );
    expect(result).toMatchObject({ stdout: 'works\n', exitCode: 1 });
  });

  test("the resolver's settings", async () => {
    const { sh } = await makeRunner().open();
    expect((await sh('cat /etc/resolv.conf')).stdout).toBe(
      readFileSync('/etc/resolv.conf', 'utf8'),
    );
  });

  test('npm ci, with an install script, against a registry', async () => {
    const { root, checkout, hostEnv, open } = makeRunner();
    const scripts = { postinstall: 'echo 42 > built' };
    plant(
      join(root, 'package/package.json'),
      JSON.stringify({ name: 'dep', version: '1.0.0', scripts }),
    );
    const tarball = spawnSync('tar', ['-cz', 'package'], { cwd: root }).stdout;
    const registry = await serveOnLoopback((_, response) => response.end(tarball));
    hostEnv.npm_config_registry = registry.url;

    const manifest = { dependencies: { dep: '1.0.0' }, allowScripts: { dep: true } };
    const dep = {
      version: '1.0.0',
      resolved: `${registry.url}/dep/-/dep-1.0.0.tgz`,
      integrity: `sha512-${createHash('sha512').update(tarball).digest('base64')}`,
      hasInstallScript: true,
    };
    const lock = { lockfileVersion: 3, packages: { '': manifest, 'node_modules/dep': dep } };
    plant(join(checkout, 'package.json'), JSON.stringify(manifest));
    plant(join(checkout, 'package-lock.json'), JSON.stringify(lock));

    const { sh } = await open({ access: new Access([`localhost:${new URL(registry.url).port}`]) });
    const install = 'npm ci --no-audit --no-update-notifier >&2 && cat node_modules/dep/built';
    expect(await sh(install)).toMatchObject({ exitCode: 0, stdout: '42\n' });
    registry.close();
    // The cache in HOME has lasted.
    expect(await sh(install.replace('ci', 'ci --offline'))).toMatchObject({ stdout: '42\n' });
  });
});
