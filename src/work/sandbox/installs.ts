import { existsSync } from 'node:fs';
import { cp, mkdir, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { pathFolders, toolLocations, type HostEnv } from './environment.js';
import type { Mount } from './mounts.js';
import { realPath } from './paths.js';
import { findProgram } from './programs.js';
import { mirrorRustup } from './rustup.js';

/** Where pip, pipx, uv, npm, Go and Cargo put programs, under HOME. */
const PROGRAM_FOLDERS = ['.local/bin', 'go/bin', '.cargo/bin'];

export interface Installs {
  /** The folders that go on PATH. */
  readonly programs: readonly string[];
  readonly env: Record<string, string>;
  readonly writable: Mount;
  /** Writable copies that cover the machine's folders. */
  readonly shims: readonly Mount[];
}

/** The machine's toolchains are read-only, so each installer is given a place in the run's scratch. */
export async function prepareInstalls(
  folder: string,
  { home, checkout }: { home: string; checkout: string },
  hostEnv: HostEnv,
): Promise<Installs> {
  const shared = join(folder, 'shared');
  const env: Record<string, string> = {
    NPM_CONFIG_PREFIX: join(home, '.local'),
    // Java takes its home from the user's account, not from HOME, and each command would start empty.
    GRADLE_USER_HOME: join(home, '.gradle'),
    MAVEN_OPTS: `-Duser.home=${home}`,
  };
  // npm looks for the machine's settings under its prefix, which has now moved.
  const node = realPath(findProgram('node', hostEnv) ?? undefined);
  const npmrc = node && join(node, '../../etc/npmrc');
  if (npmrc && existsSync(npmrc)) env.NPM_CONFIG_GLOBALCONFIG = npmrc;

  // `corepack enable` writes beside the first `corepack` on PATH.
  const bin = join(shared, 'bin');
  await mkdir(bin, { recursive: true });
  const corepack = findProgram('corepack', hostEnv);
  if (corepack) await symlink(corepack, join(bin, 'corepack'));

  const rustup = realPath(toolLocations(hostEnv).RUSTUP_HOME);
  if (rustup) {
    env.RUSTUP_HOME = join(shared, 'rustup');
    await mirrorRustup(rustup, env.RUSTUP_HOME, checkout);
  }
  return {
    writable: { path: shared, access: 'write' },
    env,
    shims: await copyShims(folder, hostEnv),
    programs: [...PROGRAM_FOLDERS.map((path) => join(home, path)), bin],
  };
}

/** pyenv and rbenv rewrite their shims after each install, and fail the install if they cannot. */
async function copyShims(folder: string, hostEnv: HostEnv): Promise<Mount[]> {
  const mounts: Mount[] = [];
  for (const name of ['pyenv', 'rbenv']) {
    const root = hostEnv[`${name.toUpperCase()}_ROOT`] ?? join(hostEnv.HOME ?? '', `.${name}`);
    const path = realPath(join(root, 'shims'));
    if (!path || !pathFolders(hostEnv).map(realPath).includes(path)) continue;
    // No child can write the folder above the copy, so none can swap the copy for a link.
    const source = join(folder, name);
    await cp(path, source, { recursive: true, verbatimSymlinks: true });
    mounts.push({ path, source, access: 'write' });
  }
  return mounts;
}
