import { copyFile, mkdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { entriesOf } from './paths.js';

/** rustup rewrites these lists of what is installed, where it would replace any other file. */
const RECORD = /\/lib\/rustlib\/[^/]+$|\/update-hashes\/[^/]+$/;
/** These hold thousands of files, and rustup only ever replaces them whole. */
const BULKY = /\/share\/doc\/rust\/html$|\/lib\/rustlib\/(src|rustc-src)\/rust\/[^/]+\/[^/]+$/;

/** rustc looks for targets beside the real files of its compiler, so links to those would hide new ones. */
const COMPILER = /\/bin\/(rustc|rustdoc|clippy-driver)$|\/lib\/librustc_driver[^/]+$/;

/** Makes a rustup home that has the machine's toolchains, and room for more of them and their parts. */
export async function mirrorRustup(from: string, to: string, checkout: string): Promise<void> {
  // A compiler is 150 MB, so it is copied only for a project that may ask for a target.
  const isRust = entriesOf(checkout).some(({ name }) => /^(rust-toolchain|Cargo\.toml)/.test(name));
  const copied = isRust ? [RECORD, COMPILER] : [RECORD];
  for (const part of ['toolchains', 'update-hashes']) {
    await mirror(join(from, part), join(to, part), copied);
  }
  const settings = await readFile(join(from, 'settings.toml'), 'utf8').catch(
    () => 'version = "12"',
  );
  // After an install rustup would update itself, and fail because it is not in this HOME.
  const others = settings.replace(/^auto_self_update\b.*$/m, '');
  await writeFile(join(to, 'settings.toml'), `auto_self_update = "disable"\n${others}`);
}

/** A toolchain is too large to copy, so its folders are made anew and filled with links. */
async function mirror(from: string, to: string, copied: readonly RegExp[]): Promise<void> {
  await mkdir(to, { recursive: true });
  await Promise.all(
    entriesOf(from).map((entry) => {
      const [source, target] = [join(from, entry.name), join(to, entry.name)];
      if (entry.isDirectory() && !BULKY.test(source)) return mirror(source, target, copied);
      const isCopied = entry.isFile() && copied.some((pattern) => pattern.test(source));
      return (isCopied ? copyFile : symlink)(source, target);
    }),
  );
}
