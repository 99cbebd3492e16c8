import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Clone } from './clone.js';
import { writesFile } from './read-patch.js';

/** The paths that the `.gitattributes` files of a tree give to Git LFS. */
export async function lfsPaths(
  checkout: Clone,
  tree: string,
  paths: readonly string[],
): Promise<string[]> {
  const rules = new Map<string, Buffer>();
  for (const file of await checkout.paths(tree)) {
    if (basename(file) !== '.gitattributes' || file.split('/').includes('..')) continue;
    const folder = file.slice(0, -basename(file).length);
    const text = paths.some((path) => path.startsWith(folder)) && (await checkout.read(tree, file));
    if (text) rules.set(file, text);
  }
  if (![...rules.values()].some((text) => text.includes('lfs'))) return [];

  // The checkout overrides `filter` for every path, so git is asked in an empty repository.
  const probe = await mkdtemp(join(checkout.folder, '../attributes-'));
  try {
    await checkout.text(['init', '--quiet', '--template=', probe]);
    for (const [file, text] of rules) {
      await mkdir(dirname(join(probe, file)), { recursive: true });
      await writeFile(join(probe, file), text);
    }
    const answer = await checkout.text(
      ['-C', probe, 'check-attr', '-z', '--stdin', 'filter'],
      paths.map((path) => `${path}\0`).join(''),
    );
    const fields = answer.split('\0');
    return paths.filter((_path, index) => fields[index * 3 + 2] === 'lfs');
  } finally {
    await rm(probe, { recursive: true, force: true });
  }
}

/** The LFS files that a change writes. Both trees are asked, since it may add or remove the rule. */
export async function lfsWrites(checkout: Clone, from: string, to: string): Promise<string[]> {
  const written = (await checkout.changes(from, to)).filter(writesFile).map(({ path }) => path);
  const before = await lfsPaths(checkout, from, written);
  return [...new Set([...before, ...(await lfsPaths(checkout, to, written))])];
}
