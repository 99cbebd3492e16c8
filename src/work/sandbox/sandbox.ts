import { mkdir, mkdtemp, realpath } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import type { Log } from '../../model/log.js';
import { Access, type Reach } from '../network/access.js';
import { bridged } from '../network/bridge.js';
import { openGateway } from '../network/gateway.js';
import { prepareBubblewrap } from './bubblewrap.js';
import { copyDownloads } from './downloads.js';
import {
  type HostEnv,
  inheritedEnvironment,
  passedEnvironment,
  pathFolders,
} from './environment.js';
import { gitMounts } from './git-view.js';
import { prepareInstalls } from './installs.js';
import { removeAll } from './locked-files.js';
import { hostMounts, type Mount } from './mounts.js';
import { copyNpmrc } from './npmrc.js';
import { type ChildResult, runProcess } from './run-process.js';

export interface SandboxOptions {
  checkout: string;
  /** An empty folder of ours, for HOME, TMP and installs. It lasts through the run. */
  scratch: string;
  /** The `sandbox` setting. When it is off, only the host's environment variables are withheld. */
  isolate: boolean;
  passEnv: readonly string[];
  /** By default, that of an empty `network` setting. */
  access?: Access;
  hostEnv: HostEnv;
  log: Log;
}

export interface Child {
  argv: readonly string[];
  stdin?: string;
  env?: Record<string, string>;
  timeoutMs: number;
  /** The checkout cannot be written. */
  readOnly?: boolean;
  /** The checkout looks empty. */
  isBlind?: boolean;
  /** A folder from `newFolder`, which this child may write. */
  ownFolder?: string;
  /** It is given a key. Like a child with its own folder, it prefers the machine's programs. */
  holdsKey?: boolean;
  /** Defaults to the checkout. */
  cwd?: string;
  /** `machine` is for a command of our own that runs nothing of the PR. */
  reach?: Reach | 'machine';
}

export interface Sandbox {
  readonly checkout: string;
  readonly isolated: boolean;
  /** `refused` are the hosts that the child asked for in vain. */
  run(child: Child): Promise<ChildResult & { refused: string[] }>;
  /** Unlike HOME, this folder cannot be tampered with by the children that do not own it. */
  newFolder(name: string): Promise<string>;
  /** Removes all that children have left outside the checkout, and puts the kept downloads back. */
  cleanHome(): Promise<void>;
  /** Keeps the package managers' downloads for later homes. Only call it while no edited code has run. */
  keepDownloads(): Promise<void>;
}

export async function openSandbox(
  options: SandboxOptions,
): Promise<Sandbox | { unavailable: string }> {
  const { hostEnv, log, access: network = new Access([]) } = options;
  const scratch = await realpath(options.scratch);
  const home = join(scratch, 'home');
  const temp = join(scratch, 'tmp');

  const passed = passedEnvironment(options.passEnv, hostEnv, log);

  const bubblewrap = options.isolate ? await prepareBubblewrap(hostEnv, log) : null;
  if (bubblewrap && 'unavailable' in bubblewrap) return bubblewrap;

  const newFolder = (name: string) => mkdtemp(join(scratch, `${name}-`));
  const inherited = inheritedEnvironment(hostEnv);
  const installFolder = join(scratch, 'installs');
  const gitView = join(scratch, 'git');
  const downloads = join(scratch, 'downloads');
  async function makeHome() {
    for (const folder of [home, temp, installFolder, gitView]) {
      await removeAll(folder);
      await mkdir(folder);
    }
    await copyDownloads(downloads, home);
    const installs = await prepareInstalls(installFolder, { ...options, home }, hostEnv);
    const env = { ...inherited, ...installs.env, ...passed, HOME: home, TMPDIR: temp };
    await copyNpmrc(hostEnv, env);
    return { installs, env };
  }
  let current = await makeHome();
  const sharedMounts: Mount[] = [
    ...(bubblewrap ? hostMounts(hostEnv, passed) : []),
    { path: scratch, access: 'read' },
    { path: home, access: 'write' },
    { path: temp, access: 'write' },
    current.installs.writable,
  ];

  return {
    checkout: options.checkout,
    isolated: bubblewrap !== null,
    newFolder,

    async cleanHome() {
      current = await makeHome();
    },
    keepDownloads: () => copyDownloads(home, downloads),
    async run(child) {
      const { installs, env } = current;
      const checkout = await realpath(options.checkout);
      const cwd = child.cwd ?? checkout;
      const access = child.readOnly ? 'read' : 'write';
      const mounts: Mount[] = [
        ...sharedMounts,
        { path: checkout, access: child.isBlind ? 'hide-folder' : access },
        ...(bubblewrap && !child.isBlind
          ? await gitMounts(join(checkout, '.git'), gitView, access)
          : []),
      ];
      // What the PR's code installs must not stand in for a program that an agent starts.
      const isAgent = child.holdsKey === true || child.ownFolder !== undefined;
      const path = isAgent
        ? [...pathFolders(hostEnv), ...installs.programs]
        : [...installs.programs, ...pathFolders(hostEnv)];
      if (child.ownFolder) mounts.push({ path: child.ownFolder, access: 'write' });
      if (!isAgent) mounts.push(...installs.shims);
      const { reach = {}, stdin, timeoutMs } = child;
      const plain = { argv: child.argv, env: { ...env, PATH: path.join(delimiter), ...child.env } };
      if (!bubblewrap || network.isOpen || reach === 'machine') {
        const argv =
          bubblewrap?.wrap(plain.argv, { mounts, cwd, sharesNetwork: true }) ?? plain.argv;
        const result = await runProcess({ argv, env: plain.env, cwd, stdin, timeoutMs });
        return { ...result, refused: [] };
      }
      const gateway = await openGateway(network, reach, hostEnv);
      try {
        const inside = bridged(gateway.folder, plain.argv, plain.env);
        mounts.push(
          { path: gateway.folder, access: 'read' },
          { path: process.execPath, access: 'read' },
        );
        const argv = bubblewrap.wrap(inside.argv, { mounts, cwd });
        const result = await runProcess({ argv, env: inside.env, cwd, stdin, timeoutMs });
        return { ...result, refused: [...gateway.refused] };
      } finally {
        await gateway.close();
      }
    },
  };
}
