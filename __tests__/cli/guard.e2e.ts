import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { CLI } from './desk.js';

const home = mkdtempSync(join(tmpdir(), 'guard-'));
const clone = join(home, 'clone');
const env = { PATH: process.env.PATH, HOME: home };
afterAll(() => rmSync(home, { recursive: true }));

function git(...args: string[]) {
  const identity = ['-c', 'user.name=author', '-c', 'user.email=author@example.com'];
  return execFileSync('git', [...identity, ...args], { cwd: clone, env, encoding: 'utf8' });
}

function commit(path: string, text: string) {
  writeFileSync(join(clone, path), text);
  git('add', '--all');
  git('commit', '--quiet', '--message', path);
}

function guard(args: string[], cwd = clone) {
  return spawnSync(process.execPath, [CLI, 'guard', ...args], { cwd, env, encoding: 'utf8' });
}

const TEST = "test('rate', () => {\n  expect(rate).toBe(20);\n});\n";
mkdirSync(join(clone, 'src'), { recursive: true });
git('init', '--quiet');
commit('src/tax.test.js', TEST);
commit('src/tax.test.js', TEST.replace('test', 'test.skip'));
commit('src/tax.test.js', TEST);
commit('CODEOWNERS', '* @acme/team\n');

test('judges commits and ranges in the order given, in a bare repository', () => {
  git('clone', '--quiet', '--bare', '.', '../bare');
  const revs = ['HEAD', 'HEAD~3', 'HEAD~2', 'HEAD~3..HEAD~1'];
  const { status, stdout } = guard([...revs, '--json'], join(home, 'bare'));
  expect([status, JSON.parse(stdout)]).toEqual([
    0,
    [
      { rev: 'HEAD', verdict: 'refuse', reasons: [expect.stringMatching(/protected/)] },
      { rev: 'HEAD~3', verdict: 'push', reasons: [] },
      { rev: 'HEAD~2', verdict: 'hold', reasons: ['src/tax.test.js skips the test “rate”'] },
      { rev: 'HEAD~3..HEAD~1', verdict: 'push', reasons: [] },
    ],
  ]);
});

test('judges the working tree from any folder, with new files, and stages nothing', () => {
  expect(guard(['--exit-status']).status).toBe(0);
  writeFileSync(join(clone, 'new.ts'), '// @ts-ignore\nlet a: string = 1;\n');
  const { status, stdout } = guard(['--exit-status'], join(clone, 'src'));
  expect([status, stdout]).toEqual([1, expect.stringMatching(/^hold .*\n {2}new.ts adds a sup/)]);
  expect(git('status', '--short')).toBe('?? new.ts\n');
});

test('names a revision that does not exist', () => {
  expect(guard(['nowhere'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('nowhere is not a commit'),
  });
});

test('starts no git process for each file of a large patch', () => {
  for (const text of [TEST, `${TEST}// checked\n`]) {
    for (let n = 0; n < 300; n++) writeFileSync(join(clone, `src/${n}.test.js`), text);
    commit('notes.md', text);
  }
  const trace = join(home, 'trace');
  const options = { cwd: clone, env: { ...env, GIT_TRACE: trace } };
  expect(spawnSync(process.execPath, [CLI, 'guard', 'HEAD', '--exit-status'], options).status).toBe(
    0,
  );
  expect(readFileSync(trace, 'utf8').match(/built-in/g)!.length).toBeLessThan(30);
});
