import type { Log } from '../../model/log.js';
import { type HostEnv, inheritedEnvironment } from './environment.js';
import type { Mount } from './mounts.js';
import { findProgram } from './programs.js';
import { type ChildResult, runProcess } from './run-process.js';

type Wrap = (
  argv: readonly string[],
  place: { mounts: readonly Mount[]; cwd: string; sharesNetwork?: boolean },
) => string[];

/** The process namespace hides the action's /proc entry, and ends all that a child started. */
const CONFINEMENT = [
  ...['--unshare-all', '--cap-drop', 'ALL', '--die-with-parent', '--new-session'],
  ...['--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc'],
];

const APT = 'sudo -n apt-get -q -y -o DPkg::Lock::Timeout=120';
const INSTALL = `${APT} install bubblewrap || { ${APT} update; ${APT} install bubblewrap; }`;
/** Since Ubuntu 24.04, AppArmor denies user namespaces to programs that have no profile. */
const ALLOW_NAMESPACES = 'sudo -n sysctl -w kernel.apparmor_restrict_unprivileged_userns=0';
const SETUP_TIMEOUT_MS = 5 * 60_000;

const OR_WAIVE = "or set `sandbox: false` to run the PR's code without isolation.";

/** Finds bubblewrap and proves that it works. Only a GitHub-hosted runner is changed for that. */
export async function prepareBubblewrap(
  hostEnv: HostEnv,
  log: Log,
): Promise<{ wrap: Wrap } | { unavailable: string }> {
  if (process.platform !== 'linux') {
    return { unavailable: `The sandbox needs Linux. Run this on Linux, ${OR_WAIVE}` };
  }
  const hosted = hostEnv.RUNNER_ENVIRONMENT === 'github-hosted';
  const env = inheritedEnvironment(hostEnv);
  const run = (argv: string[]) => runProcess({ argv, cwd: '/', env, timeoutMs: SETUP_TIMEOUT_MS });

  async function setUp(purpose: string, script: string): Promise<void> {
    log.info(`Trying to ${purpose}.`);
    const result = await run(['/bin/sh', '-c', script]);
    if (result.exitCode !== 0) log.warn(`Could not ${purpose}: ${lastLine(result)}`);
  }

  if (hosted && !findProgram('bwrap', hostEnv)) await setUp('install bubblewrap', INSTALL);
  const program = findProgram('bwrap', hostEnv);
  if (!program) {
    return { unavailable: `bubblewrap is not on PATH. Install that package, ${OR_WAIVE}` };
  }

  const wrap: Wrap = (argv, { mounts, cwd, sharesNetwork }) => [
    program,
    ...CONFINEMENT,
    ...(sharesNetwork ? ['--share-net'] : []),
    ...mounts.toSorted((a, b) => a.path.length - b.path.length).flatMap(mountArguments),
    // The program starts through a shell, so that a missing one gives the usual exit code.
    ...['--chdir', cwd, '--', '/bin/sh', '-c', 'exec "$@"', 'sh'],
    ...argv,
  ];
  const probe = () => run(wrap(['/bin/sh', '-c', ':'], { mounts: [], cwd: '/' }));

  let result = await probe();
  if (hosted && result.exitCode !== 0) {
    await setUp('allow user namespaces', ALLOW_NAMESPACES);
    result = await probe();
  }
  if (result.exitCode === 0) return { wrap };
  return {
    unavailable:
      `bubblewrap cannot isolate here (${lastLine(result)}). ` +
      `Allow unprivileged user namespaces, which most containers do not, ${OR_WAIVE}`,
  };
}

/** A later mount covers an earlier one, so a folder has to come before what is in it. */
function mountArguments({ path, access, source = path }: Mount): string[] {
  switch (access) {
    case 'hide-folder':
      return ['--tmpfs', path];
    case 'hide-file':
      return ['--ro-bind', '/dev/null', path];
    case 'read':
      return ['--ro-bind-try', source, path];
    case 'write':
      return ['--bind', source, path];
  }
}

function lastLine({ output }: ChildResult): string {
  return output.trim().split('\n').at(-1) || 'no message';
}
