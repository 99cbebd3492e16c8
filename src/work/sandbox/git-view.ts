import { constants } from 'node:fs';
import { copyFile, mkdir, rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { unlock } from './locked-files.js';
import type { Mount } from './mounts.js';
import { entriesOf } from './paths.js';

/**
 * Children get a `.git` of their own, so that `git config` and hook installers work while our git,
 * which holds the token, reads nothing that they wrote. Its objects, refs and index are links to
 * ours, which are read-only.
 */
export async function gitMounts(
  gitFolder: string,
  view: string,
  access: 'read' | 'write',
): Promise<Mount[]> {
  const [ours, theirs] = [join(view, 'ours'), join(view, 'theirs')];
  await unlock(theirs);
  for (const folder of [ours, theirs]) await mkdir(folder, { recursive: true });
  const present = entriesOf(theirs).map(({ name }) => name);
  if (!present.includes('hooks')) await mkdir(join(theirs, 'hooks'));

  for (const { name } of entriesOf(gitFolder)) {
    if (name === 'hooks' || (name === 'config' && present.includes(name))) continue;
    const entry = join(theirs, name);
    // A child may have put a link here, and we must not write through it.
    await rm(entry, { recursive: true, force: true });
    // Git refuses a HEAD that is a link to another folder.
    if (name === 'config' || name === 'HEAD') {
      await copyFile(join(gitFolder, name), entry, constants.COPYFILE_EXCL);
    } else await symlink(join(ours, name), entry);
  }
  return [
    { path: ours, source: gitFolder, access: 'read' },
    { path: gitFolder, source: theirs, access },
  ];
}
