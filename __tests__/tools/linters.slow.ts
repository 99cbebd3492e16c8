import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { run } from './programs.js';
import { EXAMPLES, readYaml, ROOT, yamlIn } from './workflows.js';

const WORKFLOWS = [...EXAMPLES, ...yamlIn('.github/workflows')];
const ZIZMOR = ['--offline', '--quiet', '--strict-collection', '--format=json', ...WORKFLOWS];

test('actionlint passes every workflow', async () => {
  const args = ['-config-file', '.github/actionlint.yml', ...WORKFLOWS];
  expect(await run('actionlint', args)).toEqual({ exit: 0, stdout: '', stderr: '' });
});

test("each of actionlint's suppressions is still needed", async () => {
  const { stdout } = await run('actionlint', ['-config-file', '/dev/null', ...WORKFLOWS]);
  const { paths } = readYaml('.github/actionlint.yml');
  for (const pattern of Object.values<any>(paths).flatMap(({ ignore }) => ignore))
    expect(stdout).toMatch(new RegExp(pattern));
});

test('zizmor passes every workflow', async () => {
  const { exit, stdout } = await run('zizmor', ['--config=.github/zizmor.yml', ...ZIZMOR]);
  expect({ exit, findings: JSON.parse(stdout) }).toEqual({ exit: 0, findings: [] });
});

test("each of zizmor's suppressions is still needed", async () => {
  const { stdout } = await run('zizmor', ['--no-config', ...ZIZMOR]);
  const found = JSON.parse(stdout).map(
    ({ ident, locations }) => `${ident} ${basename(locations[0].symbolic.key.Local.given_path)}`,
  );
  const ignored = Object.entries<any>(readYaml('.github/zizmor.yml').rules).flatMap(
    ([rule, { ignore = [] }]) => ignore.map((file) => `${rule} ${file}`),
  );
  expect(found).toEqual(expect.arrayContaining(ignored));
});

test('shellcheck passes the CI scripts', async () => {
  const scripts = readdirSync(join(ROOT, '.ci')).map((name) => `.ci/${name}`);
  expect(await run('shellcheck', scripts)).toEqual({ exit: 0, stdout: '', stderr: '' });
});
