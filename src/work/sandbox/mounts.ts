import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { HostEnv } from './environment.js';
import { ancestorsOf, contains, entriesOf, realPath } from './paths.js';
import { toolchainPaths } from './toolchains.js';

export interface Mount {
  path: string;
  access: 'hide-folder' | 'hide-file' | 'read' | 'write';
  /** What appears at `path`, where that is a link on the host. */
  source?: string;
}

/** This file is often a link into /run, which is hidden, and DNS lookups need it. */
const RESOLVER = '/etc/resolv.conf';

/** People's files, other jobs' files, and the sockets of Docker, systemd, LXD and SSH agents. */
const ALWAYS_PRIVATE = [
  ...['/home', '/root', '/mnt', '/media', '/tmp', '/var/tmp'],
  ...['/run', '/var/run', '/var/snap'],
];
const PRIVATE_PATH_VARIABLES = [
  ...['HOME', 'TMPDIR', 'XDG_CONFIG_HOME', 'XDG_RUNTIME_DIR', 'SSH_AUTH_SOCK'],
  ...['RUNNER_TEMP', 'RUNNER_WORKSPACE', 'GITHUB_WORKSPACE'],
];
const RUNNER_FILES = ['.runner', '.credentials'];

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

/** The real paths of what no child may see. */
function privatePaths(hostEnv: HostEnv): string[] {
  const paths = [
    ...ALWAYS_PRIVATE,
    ...PRIVATE_PATH_VARIABLES.map((name) => hostEnv[name]),
    hostEnv.DOCKER_HOST?.replace(/^unix:\/\//, ''),
    ...runnerFolders(hostEnv),
  ];
  return [...new Set(paths.flatMap((path) => realPath(path) ?? []))].filter((path) => path !== '/');
}

/** No variable names the runner's folder, so it is found above its Node binary or its temp folder. */
function runnerFolders({ RUNNER_TEMP: temp }: HostEnv): string[] {
  if (!temp) return [];
  const installs = [process.execPath, temp]
    .flatMap(ancestorsOf)
    .filter((folder) => RUNNER_FILES.some((file) => existsSync(join(folder, file))));
  // Beside `_temp` are the workspaces of all the repositories that this runner has served.
  return basename(temp) === '_temp' ? [...installs, dirname(temp)] : installs;
}

/** actions/checkout may leave its token in any of these. */
function gitFolders(folder: string): string[] {
  return entriesOf(folder)
    .filter((entry) => entry.isDirectory() && entry.name !== 'node_modules')
    .flatMap(({ name }) => (name === '.git' ? join(folder, name) : gitFolders(join(folder, name))));
}
