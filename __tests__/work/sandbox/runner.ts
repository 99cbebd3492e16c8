import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, describe } from '@jest/globals';
import { findProgram } from '../../../src/work/sandbox/programs.js';
import { openSandbox, type SandboxOptions } from '../../../src/work/sandbox/sandbox.js';

/** Not the system's temp folder: that is always hidden, so it would hide a missing mask too. */
export const TOOLS = fileURLToPath(new URL('../../../.tools', import.meta.url));

const PROGRAMS =
  `awk basename bash bwrap cat chmod cp cut dirname env find getent git grep head id ln ls
  mkdir mv npm rm sed setsid sh sleep sort tail test touch tr uname wc which yes`.split(/\s+/);

const canIsolate =
  spawnSync('bwrap', ['--unshare-all', '--ro-bind', '/', '/', '--proc', '/proc', 'true']).status ===
  0;
const skip = !canIsolate && process.env.REQUIRE_SANDBOX !== '1';
if (skip) console.warn('Skipping the tests of isolation: bubblewrap is missing or cannot run.');

export const describeIsolated = skip ? describe.skip : describe;

const roots: string[] = [];
afterEach(() => {
  for (const root of roots.splice(0)) rmSync(root, { recursive: true, force: true });
});

export function plant(path: string, text: string) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  return path;
}

/** A runner's folders and environment, made from scratch. PATH holds no agent of this machine. */
export function makeRunner() {
  mkdirSync(TOOLS, { recursive: true });
  const root = realpathSync(mkdtempSync(join(TOOLS, 'r-')));
  roots.push(root);
  const folder = (path: string) => {
    mkdirSync(join(root, path), { recursive: true });
    return join(root, path);
  };

  const bin = folder('bin');
  symlinkSync(process.execPath, join(bin, 'node'));
  for (const name of PROGRAMS) {
    const program = findProgram(name, process.env);
    if (program) symlinkSync(program, join(bin, name));
  }

  const home = folder('home');
  const temp = folder('runner/_work/_temp');
  const workspace = folder('runner/_work/app/app');
  const checkout = folder('runner/_work/_temp/checkout');
  const scratch = folder('runner/_work/_temp/scratch');
  const hostEnv: Record<string, string | undefined> = {
    PATH: bin,
    HOME: home,
    RUNNER_TEMP: temp,
    GITHUB_WORKSPACE: workspace,
  };
  spawnSync('git', ['init', '-q', checkout], { env: hostEnv });

  const logged: string[] = [];
  const record = (line: string) => void logged.push(line);
  const log = { info: record, warn: record };

  const tryOpen = (options: Partial<SandboxOptions> = {}) =>
    openSandbox({ checkout, scratch, isolate: true, passEnv: [], hostEnv, log, ...options });

  async function open(options: Partial<SandboxOptions> = {}) {
    const sandbox = await tryOpen(options);
    if ('unavailable' in sandbox) throw new Error(sandbox.unavailable);
    const sh = (script: string, child = {}) =>
      sandbox.run({ argv: ['sh', '-c', script], timeoutMs: 60_000, ...child });
    return { ...sandbox, sh };
  }

  return { root, bin, home, temp, workspace, checkout, hostEnv, log, logged, tryOpen, open };
}
