import { execFile } from 'node:child_process';
import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { removeAll } from './locked-files.js';
import { realPath } from './paths.js';

/**
 * Where package managers keep what they have downloaded, under HOME. Maven's and NuGet's folders are not
 * among them, since a build puts its own output there too.
 */
const CACHES = [
  '.npm/_cacache',
  '.cache/node/corepack',
  '.cache/yarn',
  '.yarn/berry/cache',
  '.local/share/pnpm/store',
  '.bun/install/cache',
  '.cache/pip',
  '.cache/uv',
  '.cache/pypoetry/cache',
  'go/pkg/mod',
  '.cargo/registry',
  '.cache/composer',
  '.gradle/caches/modules-2',
  '.gradle/wrapper',
];

/** Copies the download caches from one home to another. No child can reach the copy that is kept between homes. */
export async function copyDownloads(from: string, to: string): Promise<void> {
  for (const cache of CACHES) {
    const [source, target] = [join(from, cache), join(to, cache)];
    // A child can put a link on the way, which must not be followed from outside the sandbox.
    if (realPath(source) !== source) continue;
    await removeAll(target);
    await mkdir(dirname(target), { recursive: true });
    // A cache only saves time, so one that cannot be copied is left out.
    await promisify(execFile)('cp', ['-a', source, target]).catch(() => removeAll(target));
  }
}
