import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { repairWorkflow } from '../../src/cli/init/repair-workflow.js';
import { scheduleFor } from '../../src/cli/init/schedule.js';
import { AGENT_SECRETS, standardWorkflow } from '../../src/cli/init/workflow.js';
import { run } from './programs.js';
import { EXAMPLES, read, ROOT, yamlIn } from './workflows.js';

const TOOLCHAIN = `- uses: actions/setup-node@48b55a011bda9f5d6aeb4c2d9c7362e8dae4041e
  with: { node-version: 24, package-manager-cache: false }
- run: |
    corepack enable

    corepack --version
`;
const REPOSITORIES = [
  { isPrivate: true },
  { isPrivate: false, runner: ['ubuntu-22.04'] },
  { isPrivate: true, enterpriseServer: true },
  { isPrivate: true, runner: ['self-hosted', 'linux'] },
];

const folder = mkdtempSync(join(tmpdir(), 'written-'));
afterAll(() => rmSync(folder, { recursive: true }));
const WRITTEN = Object.keys(AGENT_SECRETS).flatMap((agent: any) =>
  REPOSITORIES.map((repository, index) => {
    const path = join(folder, `${agent}-${index}.yml`);
    const ci = ['CI', 'C++: build, test', "Ann's #1", 'true'].slice(0, 2 * index);
    const toolchain = index > 0 ? TOOLCHAIN : '';
    const outsideCi = ['circleci', 'travis'].slice(0, index);
    writeFileSync(
      path,
      standardWorkflow({ ci, outsideCi, agent, toolchain, schedule: scheduleFor(repository) }),
    );
    return path;
  }),
);
const REPAIRING = Object.keys(AGENT_SECRETS).map((agent: any) => {
  const path = join(folder, `${agent}-repair.yml`);
  writeFileSync(
    path,
    repairWorkflow({ agent, toolchain: TOOLCHAIN, schedule: scheduleFor(REPOSITORIES[0]) }),
  );
  return path;
});
const WORKFLOWS = [...EXAMPLES, ...WRITTEN, ...REPAIRING, ...yamlIn('.github/workflows')];

// These land in other people's repositories, so neither linter gets a config file.
test('actionlint passes every workflow', async () => {
  // GitHub has added this key since actionlint's last release.
  const args = [
    '-config-file',
    '/dev/null',
    '-ignore',
    'unexpected key "cache-mode"',
    ...WORKFLOWS,
  ];
  expect(await run('actionlint', args)).toEqual({ exit: 0, stdout: '', stderr: '' });
});

async function zizmor(paths: string[]) {
  const flags = ['--offline', '--quiet', '--no-config', '--strict-collection', '--format=json'];
  const { exit, stdout } = await run('zizmor', [...flags, ...paths]);
  return { exit, findings: JSON.parse(stdout).map(({ ident }) => ident) };
}

test('zizmor passes every workflow', async () => {
  expect(await zizmor(WORKFLOWS)).toEqual({ exit: 0, findings: [] });
});

test.each(EXAMPLES)('%s needs each of its comments to zizmor', async (path) => {
  const ignore = /zizmor: ignore\[(.*?)\]/g;
  const bare = join(folder, 'bare.yml');
  writeFileSync(bare, read(path).replace(ignore, ''));
  const ignored = [...read(path).matchAll(ignore)].map(([, rule]) => rule);
  expect(new Set((await zizmor([bare])).findings)).toEqual(new Set(ignored));
});

test('shellcheck passes the CI scripts', async () => {
  const scripts = readdirSync(join(ROOT, '.ci')).map((name) => `.ci/${name}`);
  expect(await run('shellcheck', scripts)).toEqual({ exit: 0, stdout: '', stderr: '' });
});
