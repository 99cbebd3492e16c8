import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { resultOf } from './world/runs.js';
import { connect, exec } from './test-setup.js';

async function checkOut(spec: Parameters<typeof connect>[0] = {}) {
  const { sim, client } = await connect(spec);
  const env = { ...sim.env(client), GIT_TERMINAL_PROMPT: '0' };
  const as =
    (token: string) =>
    (...args: string[]) => {
      const header = `Authorization: Basic ${btoa(`x-access-token:${token}`)}`;
      const config = [`http.extraheader=${header}`, 'user.name=x', 'user.email=x@example.com'];
      return exec('git', [...config.flatMap((it) => ['-c', it]), ...args], { env, cwd: env.HOME });
    };
  const git = as(client.token);
  await git('init');
  await git('remote', 'add', 'origin', sim.cloneUrl);
  await git('fetch', '--filter=blob:none', '--depth=1', 'origin', sim.pull().headSha);
  await git('checkout', 'FETCH_HEAD');
  async function push(path = 'fix.txt') {
    mkdirSync(dirname(join(env.HOME, path)), { recursive: true });
    writeFileSync(join(env.HOME, path), 'fixed\n');
    await git('add', path);
    await git('commit', '-m', 'fix: it');
    await git('push', 'origin', 'HEAD:refs/heads/feature-1');
  }
  return { sim, client, as, git, push, dir: env.HOME };
}

test("serves a fork's head as a pull ref, and only to a known token", async () => {
  const { git, as, dir } = await checkOut({ prs: [{ fork: true, files: { f: 'forked\n' } }] });
  expect(readFileSync(join(dir, 'f'), 'utf8')).toBe('forked\n');
  expect((await git('ls-remote', '--refs', 'origin')).stdout.match(/refs\S+/g)).toEqual([
    'refs/heads/main',
    'refs/pull/1/head',
  ]);
  await expect(as('wrong')('ls-remote', 'origin')).rejects.toThrow('could not read Username');
});

test.each([
  ['app', 'in_progress'],
  ['workflow', 'action_required'],
] as const)('a push with the %s token leaves CI %s', async (token, result) => {
  const { sim, push } = await checkOut({ token });
  await push();
  expect(sim.writes).toEqual([{ kind: 'push', body: 'fix: it' }]);
  expect(sim.files()['fix.txt']).toBe('fixed\n');
  expect(resultOf(sim.world.runsBySha.get(sim.pull().headSha)![0])).toBe(result);
});

test.each([
  [{ repo: { protected: ['feature-1'] } }, 'fix.txt', 'through a pull request'],
  [{ repo: { signatures: 'all' } }, 'fix.txt', 'verified signatures'],
  [{ repo: { permissions: { contents: 'read' } } }, 'fix.txt', '403'],
  [{ token: 'workflow' }, '.github/workflows/ci.yml', 'without `workflows` permission'],
])('refuses a push in %j', async (spec: any, path, refusal) => {
  const { sim, push } = await checkOut(spec);
  await expect(push(path)).rejects.toThrow(refusal);
  expect(sim.writes).toEqual([]);
});

test.each([
  ['head-moves', 0],
  ['server-error', 0],
  ['rate-limit', 0],
  ['lost-response', 1],
] as const)('a push that is struck by %s fails, and makes %d writes', async (then, writes) => {
  const { sim, client, push } = await checkOut();
  client.fault = { at: 'push', then };
  await expect(push()).rejects.toThrow();
  expect(client.fault).toBeUndefined();
  expect(sim.writes).toHaveLength(writes);
  expect('fix.txt' in sim.files()).toBe(writes > 0);
});

test('fails the test when history is rewritten', async () => {
  const { sim, git } = await checkOut();
  await git('fetch', 'origin', 'main');
  await git('push', '--force', 'origin', 'FETCH_HEAD:refs/heads/feature-1');
  expect(() => sim.check()).toThrow('the history of feature-1 was rewritten');
});
