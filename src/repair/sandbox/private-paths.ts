import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { HostEnv } from './environment.js';
import { ancestorsOf, entriesOf, realPath } from './paths.js';

/** People's files, other jobs' files, and the sockets of Docker, systemd, LXD and SSH agents. */
const ALWAYS = [
  ...['/home', '/root', '/mnt', '/media', '/tmp', '/var/tmp'],
  ...['/run', '/var/run', '/var/snap'],
];
const NAMED_BY = [
  ...['HOME', 'TMPDIR', 'XDG_CONFIG_HOME', 'XDG_RUNTIME_DIR', 'SSH_AUTH_SOCK'],
  ...['RUNNER_TEMP', 'RUNNER_WORKSPACE', 'GITHUB_WORKSPACE'],
];
const RUNNER_FILES = ['.runner', '.credentials'];

/** The real paths of what no child may see. */
export function privatePaths(hostEnv: HostEnv): string[] {
  const paths = [
    ...ALWAYS,
    ...NAMED_BY.map((name) => hostEnv[name]),
    hostEnv.DOCKER_HOST?.replace(/^unix:\/\//, ''),
    ...runnerFolders(hostEnv),
  ];
  return [...new Set(paths.flatMap((path) => realPath(path) ?? []))].filter((path) => path !== '/');
}

/** No variable names the runner's folder, but its Node is in there, and mostly its work too. */
function runnerFolders({ RUNNER_TEMP: temp }: HostEnv): string[] {
  if (!temp) return [];
  const installs = [process.execPath, temp]
    .flatMap(ancestorsOf)
    .filter((folder) => RUNNER_FILES.some((file) => existsSync(join(folder, file))));
  // Beside `_temp` are the workspaces of all the repositories that this runner has served.
  return basename(temp) === '_temp' ? [...installs, dirname(temp)] : installs;
}

/** actions/checkout may leave its token in any of these. */
export function gitFolders(folder: string): string[] {
  return entriesOf(folder)
    .filter((entry) => entry.isDirectory() && entry.name !== 'node_modules')
    .flatMap(({ name }) => (name === '.git' ? join(folder, name) : gitFolders(join(folder, name))));
}
