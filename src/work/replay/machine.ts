import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Plan } from '../../ci/replay/plan.js';
import type { HostEnv } from '../sandbox/environment.js';
import { entriesOf } from '../sandbox/paths.js';
import type { JobReport, Places } from './script.js';

/** The folders of the runner's tool cache that come closest to the versions that CI had. */
export function cachedRuntimes(
  { runtimes }: Plan,
  { RUNNER_TOOL_CACHE: cache = '' }: HostEnv,
): Pick<Places, 'programs' | 'env'> {
  const homes = runtimes.flatMap(({ name, version, cache: isFolder }) => {
    if (version === null) return [];
    const installed = entriesOf(cache)
      .filter((entry) => isFolder.test(entry.name))
      .flatMap((tool) =>
        entriesOf(join(cache, tool.name)).map((entry) => ({
          has: entry.name,
          home: join(cache, tool.name, entry.name, process.arch),
        })),
      )
      .filter(({ home }) => existsSync(join(home, 'bin')))
      .sort((a, b) => b.has.localeCompare(a.has, 'en', { numeric: true }));
    // A release line is one number for Node and Java, and two for the others.
    const line = version
      .split('.')
      .slice(0, ['node', 'java'].includes(name) ? 1 : 2)
      .join('.');
    const best =
      installed.find(({ has }) => isVersion(has, version)) ??
      installed.find(({ has }) => isVersion(has, line));
    return best ? { name, home: best.home } : [];
  });
  const env: Record<string, string> = {};
  for (const { name, home } of homes) {
    if (name === 'java') env.JAVA_HOME = home;
    if (name === 'python') env.LD_LIBRARY_PATH = join(home, 'lib');
  }
  return { programs: homes.map(({ home }) => join(home, 'bin')), env };
}

function isVersion(has: string, wanted: string): boolean {
  return `${has.replace(/[-+].*/, '')}.`.startsWith(`${wanted.replace(/^v|(\.[x*])+$/g, '')}.`);
}

/** Why a pass here does not show that CI's failure was chance. Empty if the job ran like for like. */
export function differencesFromCi(
  plan: Plan,
  { versions, failedSteps }: JobReport,
  hostEnv: HostEnv,
): string[] {
  const release = /ubuntu-(\d\d)\./i.exec(plan.system)?.[1];
  const isArm = /\barm(64)?\b/i.test(plan.system);
  const isOtherSystem =
    (release !== undefined && hostEnv.ImageOS !== `ubuntu${release}`) ||
    isArm !== (process.arch === 'arm64') ||
    process.platform !== 'linux' ||
    plan.system.includes('self-hosted');
  const hasFailedStep = failedSteps.some((index) => !plan.steps[index]?.mayFail);
  return [
    ...plan.differences,
    ...plan.runtimes.flatMap(({ name, version }) => {
      if (version === null) return `CI's version of ${name} is not known`;
      return isVersion(versions[name] ?? '', version) ? [] : `CI had ${name} ${version}`;
    }),
    ...(isOtherSystem ? ['CI had another system'] : []),
    ...(hasFailedStep ? ['an earlier step fails here'] : []),
  ];
}
