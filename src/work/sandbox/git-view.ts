import { cp, mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unlock } from './locked-files.js';
import type { Mount } from './mounts.js';
import { entriesOf } from './paths.js';

/**
 * Children get a `.git` of their own, so that `git add`, `git config` and hook installers work while our git,
 * which has the token, reads nothing that they wrote. It borrows our objects, which are read-only.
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
    if (name !== 'objects') {
      await cp(join(gitFolder, name), entry, { recursive: true, preserveTimestamps: true });
    }
  }
  await mkdir(join(theirs, 'objects/info'), { recursive: true });
  await writeFile(join(theirs, 'objects/info/alternates'), `${join(ours, 'objects')}\n`);
  return [
    { path: ours, source: gitFolder, access: 'read' },
    { path: gitFolder, source: theirs, access },
  ];
}
