import { quoted } from '../../../ci/shell.js';
import type { ProjectJob } from '../ci/jobs.js';
import { type Detect, firstOf, given } from '../ecosystem.js';
import type { Folder } from '../files.js';
import { languageStep, type ToolStep } from '../toolchain.js';

const ACTION = /^actions\/setup-dotnet@/;
const PROJECT_FILE = /\.([cf]sproj|props)$/;
const COUNTS_COMMITS = /Include="Nerdbank\.GitVersioning\b/i;
const TEST_FRAMEWORK = /Microsoft\.NET\.Test\.Sdk|xunit|NUnit|MSTest|TUnit/i;
/** A target with no condition, whose tests cannot start on Linux. */
const ONLY_ON_WINDOWS = /<TargetFrameworks?>([^<]*;)?net(4\d+|[\d.]+-windows)/;

export const dotnet: Detect = (folder, jobs) => {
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
  const hasTests =
    folder.whichSays(TEST_FRAMEWORK, projects) && !folder.whichSays(ONLY_ON_WINDOWS, projects);
  const csharpier = folder.whichSays(/csharpier/, ['.config/dotnet-tools.json']);
  // It counts commits to number a build, and fails on the sandbox's shallow checkout.
  const countsCommits = folder.top.whichSays(COUNTS_COMMITS, folder.top.find(PROJECT_FILE));
  const prefix = countsCommits ? 'NBGV_GitEngine=Disabled ' : '';
  const run = (verb: string) => `${prefix}dotnet ${verb}${target}`;
  return {
    name: '.NET',
    inCi: /^actions\/setup-dotnet@|^dotnet$/,
    toolchain: toolchain(folder, jobs, { value: `${newest}.x`, source }),
    setup: given(source, run('restore')),
    fix: firstOf(
      given(csharpier, 'dotnet tool restore\ndotnet csharpier format .'),
      given(folder.whereUsed(/dotnet[ -]format/), run('format')),
    ),
    verify: given(source, run(hasTests ? 'test' : 'build')),
  };
};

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
