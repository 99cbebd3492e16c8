import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { HostEnv } from './environment.js';
import { contains, realPath } from './paths.js';
import { gitFolders, privatePaths } from './private-paths.js';
import { toolchainPaths } from './toolchains.js';

export interface Mount {
  path: string;
  access: 'hide-folder' | 'hide-file' | 'read' | 'write';
  /** What appears at `path`, where that is a link on the host. */
  source?: string;
}

/** Often a link into /run. */
const RESOLVER = '/etc/resolv.conf';

/**
 * Children can read the machine, less its private paths. Within those they see only toolchains,
 * and the files and folders that `pass-env` variables name.
 */
export function hostMounts(hostEnv: HostEnv, passed: Record<string, string>): Mount[] {
  const hidden = privatePaths(hostEnv);
  const workspace = realPath(hostEnv.GITHUB_WORKSPACE);
  const inWorkspace = (path: string | null) => !!workspace && !!path && contains(workspace, path);
  const wanted = [RESOLVER, ...toolchainPaths(hostEnv, hidden), ...Object.values(passed)]
    // The workspace may hold the PR's own files, so a link that leaves it is not followed.
    .filter((path) => !inWorkspace(path) || inWorkspace(realPath(path)));

  const workspacePassed = Object.values(passed).map(realPath).includes(workspace);
  const neverShown = hidden.filter((path) => !(workspacePassed && path === workspace));

  const mounts = hidden.map(hide);
  const isHidden = (path: string) =>
    mounts
      .filter((mount) => contains(mount.path, path))
      .toSorted((a, b) => a.path.length - b.path.length)
      .at(-1)
      ?.access.startsWith('hide');

  for (const { path, source } of withRealPaths(wanted)) {
    if (!isHidden(path) || neverShown.some((secret) => contains(source, secret))) continue;
    mounts.push({ path, source, access: 'read' });
    if (inWorkspace(source)) mounts.push(...gitFolders(path).map(hide));
  }
  return mounts;
}

function hide(path: string): Mount {
  return { path, access: statSync(path).isDirectory() ? 'hide-folder' : 'hide-file' };
}

/** Each path that exists, both as written and as it really is. Outer ones come first. */
function withRealPaths(paths: readonly string[]): { path: string; source: string }[] {
  return [...new Set(paths)]
    .flatMap((written) => {
      const source = realPath(written);
      return source ? [source, resolve(written)].map((path) => ({ path, source })) : [];
    })
    .sort((a, b) => a.path.length - b.path.length);
}
