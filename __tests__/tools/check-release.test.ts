import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { read, ROOT } from './workflows.js';

/** What the script says of a clone in which v1.9.0 is tagged. */
function check({ packaged = '1.9.0', built = '1.9.0', others = ['v1.2.0'], merged = true }) {
  const cwd = mkdtempSync(join(tmpdir(), 'release-'));
  const options = { cwd, env: { PATH: process.env.PATH, HOME: cwd }, encoding: 'utf8' } as const;
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  const git = (...args: string[]) => execFileSync('git', [...identity, ...args], options);

  mkdirSync(join(cwd, 'src/model'), { recursive: true });
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ version: packaged }));
  const source = read('src/model/version.ts').replace(/\d+\.\d+\.\d+/, built);
  writeFileSync(join(cwd, 'src/model/version.ts'), source);
  git('init', '--quiet', '--initial-branch=main');
  for (const message of ['first', 'second']) git('commit', '--allow-empty', '-m', message);
  git('update-ref', 'refs/remotes/origin/main', merged ? 'HEAD' : 'HEAD~');
  for (const tag of ['v1', 'v1.9.0', ...others]) git('tag', tag);

  const { status, stderr } = spawnSync(join(ROOT, '.ci/check-release'), ['v1.9.0'], options);
  rmSync(cwd, { recursive: true });
  return { status, stderr };
}

test('the newest release of its major version passes', () => {
  expect(check({ others: ['v1.2.0', 'v1.10.0-rc.1', 'v2.0.0'] })).toEqual({
    status: 0,
    stderr: '',
  });
});

test.each([
  ['package.json has the version 1.8.0.', { packaged: '1.8.0' }],
  ['src/model/version.ts has another version.', { built: '1.8.0' }],
  ['its commit is not on main.', { merged: false }],
  ['v1 would move back from v1.10.0.', { others: ['v1.10.0'] }],
])('a release is refused when %s', (why, clone) => {
  expect(check(clone)).toEqual({ status: 1, stderr: `v1.9.0 cannot be released: ${why}\n` });
});
