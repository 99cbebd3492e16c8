import { join } from 'node:path';
import type { AgentOptions, Failure } from '../agent.js';
import type { Driver } from './driver.js';

const INSTALL_TIMEOUT_MS = 10 * 60_000;

/** Installs the pinned release, and returns the path of its program. */
export async function install(
  { program, release }: Driver,
  { sandbox, log }: AgentOptions,
): Promise<string | Failure> {
  const spec = `${release.package}@${release.version}`;
  const folder = await sandbox.newFolder(program);
  const modules = join(folder, 'node_modules');
  const steps = [
    ['npm', 'install', '--ignore-scripts', '--no-audit', '--no-fund', '--prefix', folder, spec],
    ...(release.script ? [['node', join(modules, release.package, release.script)]] : []),
  ];

  log.info(`Installing ${spec}.`);
  for (const argv of steps) {
    // Away from the checkout and the shared HOME, where the PR's code may have left an .npmrc.
    const { exitCode, output } = await sandbox.run({
      argv,
      cwd: folder,
      ownFolder: folder,
      env: { HOME: folder, TMPDIR: folder },
      readOnly: true,
      timeoutMs: INSTALL_TIMEOUT_MS,
    });
    if (exitCode !== 0) {
      return { outcome: 'outage', detail: `Could not install ${spec}. ${output}` };
    }
  }
  return join(modules, '.bin', program);
}
