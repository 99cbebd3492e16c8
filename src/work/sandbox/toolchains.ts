import { readlinkSync } from 'node:fs';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import { pathFolders, toolLocations, type HostEnv } from './environment.js';
import { contains, entriesOf, realPath } from './paths.js';
import { isProgram } from './programs.js';

const PROGRAM_FOLDERS = ['bin', '.bin', 'sbin', 'shims'];
/** A home folder, or one like `~/.cargo`, may hold credentials, so only its code is shown. */
const MAY_HOLD_LOGINS = /^\/home\/[^/]+$|\/\.[^/]+$|\/\.config\/[^/]+$/;
const CODE_PARTS = [
  ...['bin', 'shims', 'lib', 'lib64', 'libexec', 'include', 'Cellar', 'opt', 'pyvenv.cfg'],
  ...['version', 'versions', 'installs', 'plugins', 'tools', 'pyenv.d', 'rbenv.d'],
];

/** What the programs on PATH need to see in order to run. */
export function toolchainPaths(hostEnv: HostEnv, hidden: readonly string[]): string[] {
  const workspace = realPath(hostEnv.GITHUB_WORKSPACE);
  const inWorkspace = (path: string) => workspace !== null && contains(workspace, path);
  const isPrivate = (folder: string) => hidden.includes(realPath(folder) ?? folder);

  /** `<prefix>/bin` rarely works without the rest of its prefix. */
  function installOf(folder: string): string[] {
    const prefix = dirname(folder);
    if (!PROGRAM_FOLDERS.includes(basename(folder)) || isPrivate(prefix)) return [folder];
    const parts = MAY_HOLD_LOGINS.test(prefix) ? CODE_PARTS : ['.'];
    return [folder, ...parts.map((part) => join(prefix, part))];
  }

  function installOfProgram(program: string): string[] {
    const modules = program.indexOf('/node_modules/');
    if (modules >= 0) return [join(program.slice(0, modules), 'node_modules')];
    const folder = dirname(program);
    return PROGRAM_FOLDERS.includes(basename(folder)) ? installOf(folder) : [program];
  }

  const folders = pathFolders(hostEnv).map((folder) => resolve(folder));
  // The workspace may hold the PR's own files, whose links must not choose what is shown.
  const linked = folders.filter((folder) => !inWorkspace(folder)).flatMap(linkedPrograms);
  return [
    ...folders.flatMap(installOf),
    ...linked.flatMap(installOfProgram),
    ...Object.values(toolLocations(hostEnv)).flatMap((value) => value.split(delimiter)),
  ];
}

/** Both the next hop of each link and its end, since either may be in a hidden folder. */
function linkedPrograms(folder: string): string[] {
  return entriesOf(folder)
    .filter((entry) => entry.isSymbolicLink())
    .map(({ name }) => join(folder, name))
    .filter(isProgram)
    .flatMap((link) => [resolve(folder, readlinkSync(link)), realPath(link) ?? link]);
}
