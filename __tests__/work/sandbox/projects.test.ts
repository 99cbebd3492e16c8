import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { findProgram } from '../../../src/work/sandbox/programs.js';
import { describeIsolated, makeRunner, plant } from './runner.js';

const OFFLINE = '--offline --no-audit --no-update-notifier';

function pack(checkout: string, name: string) {
  const manifest = { name, version: '1.0.0', bin: { [name]: 'cli.js' } };
  plant(join(checkout, 'package/package.json'), JSON.stringify(manifest));
  plant(join(checkout, 'package/cli.js'), '#!/usr/bin/env node\nconsole.log("works")');
  execFileSync('tar', ['-czf', 'tool.tgz', 'package'], { cwd: checkout });
}

describeIsolated('an ordinary project', () => {
  test("npm install -g gives commands a tool, and an agent keeps the machine's", async () => {
    const { bin, checkout, open } = makeRunner();
    plant(join(bin, 'greet'), '#!/bin/sh\necho machine');
    pack(checkout, 'greet');
    const { sh, newFolder } = await open();
    expect(await sh(`npm install -g ${OFFLINE} ./tool.tgz`)).toMatchObject({ exitCode: 0 });
    expect((await sh('greet')).output).toBe('works\n');
    for (const agent of [{ holdsKey: true }, { ownFolder: await newFolder('cli') }]) {
      expect((await sh('greet', agent)).output).toBe('machine\n');
    }
  });

  test("corepack enable puts its yarn before the machine's", async () => {
    const { bin, checkout, open } = makeRunner();
    symlinkSync(findProgram('corepack', process.env) ?? 'corepack', join(bin, 'corepack'));
    plant(join(bin, 'yarn'), '#!/bin/sh\necho machine');
    const { sh } = await open();
    plant(join(checkout, 'package.json'), '{ "packageManager": "yarn@1.22.22" }');
    plant(join(checkout, 'yarn/1.22.22/yarn.js'), 'console.log("works")');
    plant(
      join(checkout, 'yarn/1.22.22/.corepack'),
      '{ "bin": { "yarn": "yarn.js" }, "hash": "a" }',
    );
    execFileSync('tar', ['-czf', 'yarn.tgz', 'yarn'], { cwd: checkout });
    const offline = { env: { COREPACK_ENABLE_NETWORK: '0' } };
    const setup = 'corepack enable && corepack install -g --cache-only yarn.tgz';
    expect(await sh(setup, offline)).toMatchObject({ exitCode: 0 });
    expect((await sh('yarn', offline)).output).toBe('works\n');
    expect(existsSync(join(bin, 'pnpm'))).toBe(false);
  });

  test("pyenv's shims can be written, for commands only", async () => {
    const { home, hostEnv, open } = makeRunner();
    const shim = plant(join(home, '.pyenv/shims/tool'), '#!/bin/sh\necho machine');
    hostEnv.PATH += `:${home}/.pyenv/shims`;
    const { sh } = await open();
    await sh(`touch ${shim}.new; sed -i s/machine/rehashed/ ${shim}`);
    expect((await sh('tool')).output).toBe('rehashed\n');
    expect((await sh('tool', { holdsKey: true })).output).toBe('machine\n');
    expect(readdirSync(join(home, '.pyenv/shims'))).toEqual(['tool']);
  });

  test('a prepare script sets git config and a hook, and ours stay as they were', async () => {
    const { checkout, open } = makeRunner();
    const prepare = 'git config core.hooksPath .husky && echo true > .git/hooks/pre-push';
    plant(join(checkout, 'package.json'), JSON.stringify({ scripts: { prepare } }));
    const before = readFileSync(join(checkout, '.git/config'), 'utf8');
    const { sh } = await open();
    expect(await sh(`npm install ${OFFLINE}`)).toMatchObject({ exitCode: 0 });
    expect((await sh('git config core.hooksPath')).output).toBe('.husky\n');
    expect(readFileSync(join(checkout, '.git/config'), 'utf8')).toBe(before);
    expect(existsSync(join(checkout, '.git/hooks/pre-push'))).toBe(false);
  });

  test('git reads the current commit and changes only its own copy', async () => {
    const { checkout, hostEnv, open } = makeRunner();
    const git = (script) =>
      execFileSync('sh', ['-ec', script], { cwd: checkout, env: hostEnv }).toString();
    git('git config user.name a; git config user.email a@example.com');
    const { sh } = await open();
    for (const text of ['one', 'two']) {
      const head = git(`echo ${text} > a; git add a; git commit -qm a; git checkout -q --detach
        git rev-parse HEAD`);
      expect((await sh('git rev-parse HEAD; git status --short')).output).toBe(head);
    }
    expect((await sh('echo three > a; git diff')).output).toContain('-two\n+three');
    const state = 'git rev-parse HEAD; git for-each-ref; git ls-files --stage; git count-objects';
    const before = git(state);
    for (const change of ['commit -am b', 'stash', 'checkout a', 'checkout -b b', 'tag b']) {
      const { exitCode } = await sh(`echo three > a; git ${change}`);
      expect([change, exitCode, git(state)]).toEqual([change, 0, before]);
    }
  });

  test("a link in a child's .git does not lead our writes elsewhere", async () => {
    const { home, open } = makeRunner();
    const file = plant(join(home, 'file'), 'kept');
    const { sh } = await open();
    await sh(`ln -sf ${file} .git/HEAD; chmod 0 .git`);
    expect(await sh('git status')).toMatchObject({ exitCode: 0 });
    expect(readFileSync(file, 'utf8')).toBe('kept');
  });

  test.each([[[]], [['NODE_AUTH_TOKEN']]])(
    "setup-node's .npmrc, with pass-env %j",
    async (passEnv) => {
      const { temp, hostEnv, open } = makeRunner();
      const lines = [
        '//npm.example.com/:_authToken=${NODE_AUTH_TOKEN}',
        '@acme:registry=https://npm.example.com/',
        '//other.example.com/:_authToken=planted-secret',
        '@other:registry=https://name:planted-secret@other.example.com/',
      ];
      hostEnv.NPM_CONFIG_USERCONFIG = plant(join(temp, '.npmrc'), lines.join('\n'));
      hostEnv.NODE_AUTH_TOKEN = 'planted-secret';
      const { sh } = await open({ passEnv });
      expect((await sh('npm config get @acme:registry')).stdout).toBe('https://npm.example.com/\n');
      const { stdout } = await sh(`cat ~/.npmrc ${temp}/.npmrc`);
      expect(stdout.trim().split('\n')).toEqual(lines.slice(1 - passEnv.length, 2));
    },
  );
});
