import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { findProgram } from '../../src/work/sandbox/programs.js';
import { describeIsolated, makeRunner, plant } from '../work/sandbox/runner.js';
import { PATH } from './programs.js';

const works = { exitCode: 0, stdout: 'works\n' };

function runnerWithTools() {
  const runner = makeRunner();
  runner.hostEnv.PATH += `:${PATH}`;
  return runner;
}

async function expectToRun(sh, script: string) {
  const { exitCode, output } = await sh(script);
  expect(exitCode === 0 ? '' : output || 'failed').toBe('');
}

/** A folder that rustup can install from, with a toolchain whose programs are scripts. */
function publishRust(server: string, version: string, target: string) {
  const sha256 = (file) => createHash('sha256').update(readFileSync(file)).digest('hex');
  let manifest = `manifest-version = "2"\ndate = "2020-01-01"\n[profiles]\nminimal = ["rustc"]\ndefault = ["rustc"]\n`;
  for (const name of ['rust', 'rustc', 'rustfmt']) {
    const id = `${name}-${version}`;
    const folder = join(server, id);
    plant(join(folder, 'rust-installer-version'), '3\n');
    plant(join(folder, 'components'), `${name}\n`);
    plant(join(folder, name, 'manifest.in'), `file:bin/${name}\n`);
    plant(join(folder, name, 'bin', name), `#!/bin/sh\necho ${name} ${version}`);
    execFileSync('tar', ['-czf', `${id}.tar.gz`, id], { cwd: server });
    manifest += `[pkg.${name}]\nversion = "${version}"\n[pkg.${name}.target.${target}]\navailable = true
      url = "file://${folder}.tar.gz"\nhash = "${sha256(`${folder}.tar.gz`)}"\n`;
    if (name !== 'rust') continue;
    manifest += `components = [{ pkg = "rustc", target = "${target}" }]
      extensions = [{ pkg = "rustfmt", target = "${target}" }]\n`;
  }
  const file = plant(join(server, `dist/channel-rust-${version}.toml`), manifest);
  plant(`${file}.sha256`, sha256(file));
}

describeIsolated('a later command finds what was installed by', () => {
  test('pip install', async () => {
    const { checkout, open } = runnerWithTools();
    const files = {
      'greet.py': 'def main(): print("works")',
      'greet-1.dist-info/METADATA': 'Metadata-Version: 2.1\nName: greet\nVersion: 1\n',
      'greet-1.dist-info/WHEEL': 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
      'greet-1.dist-info/entry_points.txt': '[console_scripts]\ngreet = greet:main\n',
      'greet-1.dist-info/RECORD': '',
    };
    for (const [path, text] of Object.entries(files)) plant(join(checkout, path), text);
    const { sh } = await open();
    await expectToRun(sh, 'python3 -m zipfile -c greet-1-py3-none-any.whl greet.py *.dist-info');
    await expectToRun(sh, 'PIP_BREAK_SYSTEM_PACKAGES=1 pip install --no-index *.whl');
    expect(await sh('greet')).toMatchObject(works);
  });

  test('go install', async () => {
    const { checkout, open } = runnerWithTools();
    plant(join(checkout, 'go.mod'), 'module example.com/greet\n');
    plant(join(checkout, 'main.go'), 'package main\nfunc main() { println("works") }\n');
    const { sh } = await open();
    await expectToRun(sh, 'GOPROXY=off go install .');
    expect(await sh('greet 2>&1')).toMatchObject(works);
  });

  test('rustup, for a rust-toolchain.toml', async () => {
    const { home, checkout, hostEnv, open } = runnerWithTools();
    const target = `${process.arch === 'arm64' ? 'aarch64' : 'x86_64'}-unknown-linux-gnu`;
    const server = join(checkout, 'server');
    mkdirSync(server);
    for (const version of ['1.70.0', '1.71.0']) publishRust(server, version, target);
    hostEnv.RUSTUP_DIST_SERVER = `file://${server}`;
    hostEnv.PATH = `${home}/.cargo/bin:${hostEnv.PATH}`;
    mkdirSync(join(home, '.cargo/bin'), { recursive: true });
    copyFileSync(findProgram('rustup', process.env) ?? 'rustup', join(home, '.cargo/bin/rustup'));
    for (const name of ['rustc', 'rustfmt']) symlinkSync('rustup', join(home, '.cargo/bin', name));
    execFileSync('rustup', ['default', '1.70.0'], { env: hostEnv, stdio: 'pipe' });
    const onHost = () => readdirSync(join(home, '.rustup'), { recursive: true });
    const before = onHost();

    plant(join(checkout, 'Cargo.toml'), '');
    const { sh } = await open({ passEnv: ['RUSTUP_DIST_SERVER'] });
    expect((await sh('rustc')).stdout).toBe('rustc 1.70.0\n');
    // rustc finds added targets by its own real path.
    await expectToRun(sh, 'realpath $(rustup which rustc) | grep -F $RUSTUP_HOME');
    for (const version of ['1.70.0', '1.71.0']) {
      const toolchain = `[toolchain]\nchannel = "${version}"\ncomponents = ["rustfmt"]\n`;
      plant(join(checkout, 'rust-toolchain.toml'), toolchain);
      await expectToRun(sh, 'rustc');
      expect((await sh('rustfmt')).stdout).toBe(`rustfmt ${version}\n`);
    }
    await expectToRun(sh, 'rustup toolchain install 1.71.0');
    expect(onHost()).toEqual(before);
  });
});
