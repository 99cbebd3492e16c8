import { readdirSync, realpathSync, type Dirent } from 'node:fs';
import { dirname, isAbsolute } from 'node:path';

/** Null unless this is the absolute path of something that we can reach. */
export function realPath(path: string | undefined): string | null {
  try {
    return path && isAbsolute(path) ? realpathSync.native(path) : null;
  } catch {
    return null;
  }
}

/** Empty for a file, and for a folder that we cannot read. */
export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** A folder also contains itself. */
export function contains(folder: string, path: string): boolean {
  return folder === '/' || path === folder || path.startsWith(`${folder}/`);
}

export function ancestorsOf(path: string): string[] {
  const parent = dirname(path);
  return parent === path ? [] : [parent, ...ancestorsOf(parent)];
}
