import { accessSync, constants, statSync } from 'node:fs';
import { join } from 'node:path';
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
