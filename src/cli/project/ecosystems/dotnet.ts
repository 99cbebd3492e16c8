import { posix } from 'node:path';
import { quoted } from '../../../ci/shell.js';
import type { ProjectJob } from '../ci/jobs.js';
import { type Detect, given, type Role } from '../ecosystem.js';
import type { Folder } from '../files.js';
import { languageStep, type ToolStep } from '../toolchain.js';

const ACTION = /^actions\/setup-dotnet@/;
const ROLES: Readonly<Record<string, Role>> = {
  restore: 'install',
  build: 'build',
  test: 'test',
  format: 'check',
};
const PROJECT_FILE = /\.([cf]sproj|props)$/;
const COUNTS_COMMITS = /Include="Nerdbank\.GitVersioning\b/i;
const TEST_FRAMEWORK = /Microsoft\.NET\.Test\.Sdk|xunit|NUnit|MSTest|TUnit/i;
/** A target with no condition, whose tests cannot start on Linux. */
const ONLY_ON_WINDOWS = /<TargetFrameworks?>([^<]*;)?net(4\d+|[\d.]+-windows)/;

export const dotnet: Detect = (folder) => {
  const here = folder.find(/^[^/]+\.(slnx?|[cf]sproj)$/);
  const main = here.find((file) => /\.slnx?$/.test(file)) ?? here[0];
  if (!main) return null;
  const source = folder.path(main);
  // Where a folder has several, dotnet refuses to choose.
  const target = here.length > 1 ? ` ${quoted(main)}` : '';
  const projects = folder.find(PROJECT_FILE);
  const frameworks = projects.flatMap(
    (file) => folder.read(file).match(/(?<=[>;]net)\d+\.\d(?=[<;])/g) ?? [],
  );
  const newest = Math.max(...frameworks.map(Number), 8).toFixed(1);
  const testing = projects.filter((file) => TEST_FRAMEWORK.test(folder.read(file)));
  const hasTests =
    testing.length > 0 &&
    !folder.whichSays(
      ONLY_ON_WINDOWS,
      testing.flatMap((file) => targetsFile(folder, file) ?? []),
    );
  const csharpier = folder.whichSays(/csharpier/, ['.config/dotnet-tools.json']);
  // It counts commits to number a build, and fails on the sandbox's shallow checkout.
  const countsCommits = folder.top.whichSays(COUNTS_COMMITS, folder.top.find(PROJECT_FILE));
  const prefix = countsCommits ? 'NBGV_GitEngine=Disabled ' : '';
  const run = (verb: string) => `${prefix}dotnet ${verb}${target}`;
  return {
    name: '.NET',
    action: ACTION,
    provides: () => false,
    read([program, verb = '', ...rest]) {
      const role = program === 'dotnet' ? ROLES[verb] : undefined;
      const writes = verb === 'format' && !rest.includes('--verify-no-changes');
      return role && !writes ? { role, name: verb, prefix } : null;
    },
    toolchain: (jobs) => toolchain(folder, jobs, { value: `${newest}.x`, source }),
    beforeSetup: csharpier && 'dotnet tool restore',
    setup: given(source, run('restore')),
    fix: [
      ...given(csharpier, 'dotnet csharpier format .'),
      ...given(folder.whereUsed(/dotnet[ -]format/), run('format')),
    ].slice(0, 1),
    checks: given(source, run('build')),
    tests: given(hasTests && source, run('test')),
  };
};

/** A project that names no target inherits those of the nearest folder above it. */
function targetsFile(folder: Folder, project: string): string | undefined {
  const inherited = project
    .split('/')
    .map((_, at) => posix.join(project, '../'.repeat(at + 1), 'Directory.Build.props'));
  return [project, ...inherited].find((file) => /<TargetFrameworks?>/.test(folder.read(file)));
}

function toolchain(
  folder: Folder,
  jobs: readonly ProjectJob[],
  otherwise: { value: string; source: string },
): ToolStep[] {
  const pin = [folder, folder.top]
    .map((one) => one.whichSays(/"version"/, ['global.json']))
    .find(Boolean);
  const named = languageStep(folder, jobs, {
    name: '.NET',
    uses: 'actions/setup-dotnet',
    inputs: ['dotnet-version', 'global-json-file'],
    files: pin ? ['global.json'] : [],
    takesSeveral: true,
    otherwise,
  });
  // A step that names no version installs the SDK of global.json, beside the runtimes that others name.
  const installsPin = jobs.some(({ actions }) =>
    actions.some(({ uses, with: inputs }) => ACTION.test(uses) && !inputs['dotnet-version']),
  );
  if (!pin || !installsPin || named.reads || 'run' in named.step) return [named];
  const step = { ...named.step, with: { ...named.step.with, 'global-json-file': pin } };
  return [{ ...named, tool: `${named.tool} and that of ${pin}`, step, reads: pin }];
}
