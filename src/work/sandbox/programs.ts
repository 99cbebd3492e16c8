import { accessSync, constants, statSync } from 'node:fs';
import { join } from 'node:path';
import type { ShellCommand } from '../../model/proof.js';
import { pathFolders, type HostEnv } from './environment.js';

export function findProgram(name: string, hostEnv: HostEnv): string | null {
  const candidates = pathFolders(hostEnv).map((folder) => join(folder, name));
  return candidates.find(isProgram) ?? null;
}

export function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Runs a command as a workflow's `run` step does: the first line that fails ends it. */
export function shellArgv(
  { script, folder = '.', env = {}, pipefail }: ShellCommand,
  hostEnv: HostEnv,
): string[] {
  const bash = findProgram('bash', hostEnv);
  // Bash mistakes Node's pipes for a remote login, and would read a `.bashrc` that a child left.
  const shell = bash ? [bash, '--norc', ...(pipefail ? ['-o', 'pipefail'] : [])] : ['sh'];
  // The PR's workflow chooses these variables, so they are only set once inside the sandbox.
  const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  const enter = ['sh', '-c', 'cd -- "$0" && exec env "$@"', folder, ...variables];
  return [...(folder === '.' && variables.length === 0 ? [] : enter), ...shell, '-e', '-c', script];
}
