import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { promisify } from 'node:util';

/**
 * Gives us back the right to read and remove what a child has left, such as Go's module cache,
 * whose folders are read-only. Links are not followed.
 */
export async function unlock(path: string): Promise<void> {
  if (!existsSync(path)) return;
  const grant = (type: string, rights: string) =>
    `-type ${type} ! -perm -u=${rights} -exec chmod u+${rights} {} ;`.split(' ');
  const find = promisify(execFile)('find', [path, ...grant('d', 'rwx'), '-o', ...grant('f', 'r')]);
  // Whatever stays locked is reported by the step that then needs it.
  await find.catch(() => undefined);
}

export async function removeAll(path: string): Promise<void> {
  await unlock(path);
  await rm(path, { recursive: true, force: true });
}
