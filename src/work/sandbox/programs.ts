import { accessSync, constants, statSync } from 'node:fs';
import { join } from 'node:path';
import { type HostEnv, pathFolders } from './environment.js';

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
export function shellArgv(script: string, hostEnv: HostEnv): string[] {
  // Bash mistakes Node's pipes for a remote login, and would read a `.bashrc` that a child left.
  return [...(findProgram('bash', hostEnv) ? ['bash', '--norc'] : ['sh']), '-e', '-c', script];
}
