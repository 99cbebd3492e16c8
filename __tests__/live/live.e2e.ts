import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, test } from '@jest/globals';
import { canIsolate } from '../github-sim/driver/runner.js';
import { simulate } from '../github-sim/driver/simulation.js';
import { WorkflowRunner } from '../github-sim/driver/workflow-runner.js';
import { roles } from '../github-sim/world/accounts.js';
import { PROBES, REASONS } from './rows.js';
import { Scratch } from './scratch.js';

const stops: (() => Promise<void>)[] = [];
afterEach(async () => {
  for (const stop of stops.splice(0)) await stop();
});

/** A simulated repository with no commit, its owner, and an App that lacks `workflows`. */
async function scratch({ repo = {}, issues = [], empty = true } = {}) {
  const sim = await simulate({ repo: { runs: [], ...repo }, prs: [], issues });
  const { world } = sim;
  if (empty) world.git.setRef('refs/heads/main', undefined);
  const runner = new WorkflowRunner(sim);
  stops.push(() => runner.stop().finally(() => sim.stop()));
  const user = Object.assign(sim.client('user'), { account: roles.maintainer });
  const app = sim.client('app');
  app.permissions = {
    ...{ actions: 'write', contents: 'write', issues: 'write', 'pull-requests': 'write' },
    ...{ checks: 'read', statuses: 'read', 'branch-protection': 'read' },
  };
  const fixtures = join(world.dir, 'fixtures');

  function start(rows: string[] = [], variables = {}) {
    const env = {
      PATH: process.env.PATH,
      LIVE_API_URL: sim.apiUrl,
      LIVE_USER_TOKEN: user.token,
      LIVE_APP_TOKEN: app.token,
      LIVE_SECOND_MS: '40',
      ...variables,
    };
    const args = ['__tests__/live/main.ts', 'acme/widgets', ...rows, '--fixtures', fixtures];
    const child = spawn(process.execPath, ['--import', 'tsx', ...args], { env });
    const ended = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]).then(
      ([[exit], report, log]) => {
        const lines = report.matchAll(/^(confirmed|refuted|not tried) +(\S+) +(.*)$/gm);
        const verdicts = Object.fromEntries([...lines].map(([, verdict, row]) => [row, verdict]));
        return { exit, report, log, verdicts };
      },
    );
    return { child, ended };
  }

  const remains = () => ({
    refs: [...world.git.refs.keys()].filter((ref) => !ref.startsWith('refs/pull/')),
    files: Object.keys(world.git.files(world.git.branch('main')!)),
    others: [
      ...world.pulls.filter(({ state }) => state === 'OPEN'),
      ...[...world.runs, ...world.artifacts, ...world.caches, ...world.protections],
    ].length,
  });
  return { sim, runner, user, app, fixtures, start, remains };
}

const NOTHING = { refs: ['refs/heads/main'], files: [], others: 0 };
const each = (table: object, verdict: string) =>
  Object.fromEntries(Object.keys(table).map((row) => [row, verdict]));

test('the simulator confirms every row that it can, and only the replies are left', async () => {
  const { start, remains, fixtures, user, app } = await scratch();
  const { exit, verdicts, report, log } = await start().ended;

  expect({ verdicts, report }).toMatchObject({
    verdicts: {
      ...each(PROBES, 'confirmed'),
      ...each(REASONS, 'not tried'),
      'long-listing': 'not tried',
      sandbox: canIsolate() ? 'confirmed' : 'refuted',
    },
  });
  expect(exit).toBe(canIsolate() ? 0 : 1);
  expect(remains()).toEqual(NOTHING);

  const saved = readdirSync(fixtures);
  expect(saved.sort()).toEqual(
    Object.keys(PROBES)
      .map((row) => `${row}.json`)
      .sort(),
  );
  const all = saved.map((file) => readFileSync(join(fixtures, file), 'utf8')).join('');
  expect(all).toContain('"workflow_run_id"');
  for (const { token } of [user, app]) expect(all + report + log).not.toContain(token);
}, 240_000);

test('a row is refuted where GitHub behaves otherwise, and not tried where a token is missing', async () => {
  const { start, runner, remains } = await scratch();
  runner.isHeard = () => true;
  const rows = ['token-rerun', 'app-rerun', 'dispatch-id'];
  const { exit, verdicts, report } = await start(rows, { LIVE_APP_TOKEN: '' }).ended;

  expect(verdicts).toEqual({
    'token-rerun': 'refuted',
    'app-rerun': 'not tried',
    'dispatch-id': 'confirmed',
  });
  expect(report).toContain('LIVE_APP_TOKEN is not set');
  expect(exit).toBe(1);
  expect(remains()).toEqual(NOTHING);
});

test.each([
  [{}, true],
  [{ timeout_above_nodes: 1000 }, false],
])('with %j, a listing of 100 PRs holds: %s', async (repo, holds) => {
  const sim = await simulate({ repo, prs: Array.from({ length: 100 }, () => ({})) });
  stops.push(() => sim.stop());
  const tokens = { user: sim.client('user').token };
  const target = { apiUrl: sim.apiUrl, repo: '', busyRepo: 'acme/widgets', tokens, secondMs: 1 };
  const probing = new Scratch('long-listing', 'main', target, new AbortController().signal);
  expect(await PROBES['long-listing'](probing)).toMatchObject({ holds });
});

test('Ctrl-C cleans up, and so does a failure of the next run in the same repository', async () => {
  const { sim, user, start, remains } = await scratch();
  const { child, ended } = start(['classic-rules']);
  while (sim.world.pulls.length === 0 && child.exitCode === null) await sleep(10);
  expect(sim.world.protections.size).toBe(1);
  child.kill('SIGINT');
  expect(await ended).toMatchObject({ exit: 130, report: expect.stringContaining('interrupted') });
  expect(remains()).toEqual(NOTHING);

  // Without this permission the action goes in, and its workflows do not.
  sim.world.settings.permissions.workflows = 'none';
  user.writes.length = 0;
  expect(await start().ended).toMatchObject({ exit: 1, log: expect.stringContaining('refusing') });
  expect(user.writes.map(({ body }) => body)).toContain('Add the action');
  expect(remains()).toEqual(NOTHING);
});

test.each([
  ['commits on refs/heads/main', { empty: false }],
  ['#1', { issues: [{ state: 'closed' }] }],
  ['refs/tags/v1', { empty: false, tag: 'refs/tags/v1' }],
])('a repository that has %s is refused before any write', async (content, spec: any) => {
  const { sim, start } = await scratch(spec);
  if (spec.tag) sim.world.git.setRef(spec.tag, sim.world.git.branch('main'));
  const { exit, log } = await start().ended;

  expect(log).toContain(`acme/widgets has ${content}, so nothing was written.`);
  expect(exit).toBe(2);
  expect(sim.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
});
