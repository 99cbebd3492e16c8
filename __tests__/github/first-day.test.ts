import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { readWorkflows } from '../../src/cli/local-files.js';
import { GitHub } from '../../src/github/client.js';
import { readFileAt, readWorkflowFiles } from '../../src/github/files.js';
import { findPrsByHead, readBranchUsers, readRivals } from '../../src/github/other-prs.js';
import { readRepository } from '../../src/github/repository.js';
import { SnapshotReader } from '../../src/github/snapshot.js';
import { inProcess } from '../faults/in-process.js';
import { roles } from '../github-sim/world/accounts.js';
import { moveBranch } from '../github-sim/world/pulls.js';
import { REPO } from '../github-sim/world/world.js';

const clientOf = (sim) => new GitHub({ token: sim.client().token, apiUrl: sim.apiUrl, repo: REPO });
const read = (sim) => new SnapshotReader(clientOf(sim), { ownWorkflow: null }).read(1);

/** A scenario's files are text, so these go through git's index. */
function commitBytes({ world }, files: Record<string, Buffer>) {
  const { git } = world;
  const env = { GIT_INDEX_FILE: join(world.dir, 'index-of-bytes') };
  const parent = git.branch('main');
  git.run(['read-tree', parent], '', env);
  for (const [path, bytes] of Object.entries(files)) {
    const blob = git.run(['hash-object', '-w', '--stdin'], bytes);
    git.run(['update-index', '--index-info'], `100644 ${blob}\t${path}\n`, env);
  }
  const author = world.identity(roles.maintainer);
  const tree = git.run(['write-tree'], '', env);
  const sha = git.commitTree({
    tree,
    parents: [parent],
    message: 'Save',
    author,
    committer: author,
  });
  moveBranch(world, 'main', sha, roles.maintainer);
  return sha;
}

describe.each([
  ['UTF-16LE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])('a file in %s', (_, encode) => {
  const settings = 'select: [label:prüfen]\r\n';
  const workflow = 'name: Prüfung\r\non: push\r\njobs: {}\r\n';
  const path = '.github/workflows/ci.yml';

  test('is read from GitHub as its text', () =>
    inProcess({}, async ({ sim }) => {
      const files = { '.github/babysit-pr.yml': encode(settings), [path]: encode(workflow) };
      const head = commitBytes(sim, files);
      const github = clientOf(sim);
      expect((await read(sim)).repo.settingsFile).toBe(settings);
      expect((await readRepository(github)).settingsFile).toBe(settings);
      expect(await readWorkflowFiles(github, head)).toContainEqual({ path, text: workflow });
      expect(await readFileAt(github, { head, path })).toBe(workflow);
    }));

  test('is read from disk as its text', () =>
    inProcess({}, async ({ sim }) => {
      const root = join(sim.world.dir, 'checkout');
      mkdirSync(join(root, '.github/workflows'), { recursive: true });
      writeFileSync(join(root, path), encode(workflow));
      expect(readWorkflows(root).workflows).toMatchObject([{ name: 'Prüfung' }]);
    }));
});

test('settings that are no text are refused, and not taken for none', () =>
  inProcess({}, async (runner) => {
    commitBytes(runner.sim, { '.github/babysit-pr.yml': Buffer.from('mode: shadow\n', 'utf16le') });
    const { failure, writes } = await runner.advance();
    expect([failure?.message, writes]).toEqual([expect.stringContaining('babysit-pr.yml'), []]);
  }));

describe('a hidden PR', () => {
  const stack = { prs: [{ base: 'lower' }, { head: 'lower' }] };

  test.each([/associatedPullRequests\.nodes\.0$/, /associatedPullRequests\.nodes\.0\.headRefOid$/])(
    'at %s leaves its neighbour readable',
    (hidden) =>
      inProcess(stack, async ({ sim }) => {
        expect((await read(sim)).base.pr).toBe(2);
        sim.world.hidden = hidden;
        expect(await read(sim)).toMatchObject({ pr: { number: 1 }, unread: [] });
      }),
  );

  test('may be the one below, so a merge into its branch is a question', () =>
    inProcess({ ...stack, inputs: { merge: 'squash' } }, async (runner) => {
      runner.sim.world.hidden = /associatedPullRequests\.nodes\.0$/;
      const { result } = await runner.advance();
      expect([result.reason, runner.sim.pull().state]).toEqual([
        expect.stringContaining('may be stacked'),
        'OPEN',
      ]);
    }));

  test.each([/above\.nodes\.0$/, /above\.nodes\.0\.number$/])(
    'at %s still counts as a user of its base',
    (hidden) =>
      inProcess(stack, async ({ sim }) => {
        sim.world.hidden = hidden;
        expect(await readBranchUsers(clientOf(sim), 'lower')).toEqual([null, 2]);
      }),
  );

  test.each([
    [/rivals\.nodes\.0$/, []],
    [/rivals\.nodes\.0\.headRefOid$/, []],
    [/nodes\.0\.files$/, [{ number: 1 }]],
    [/nodes\.0\.author$/, [{ number: 1, author: { login: 'ghost' } }]],
    [/nodes\.0\.labels$/, [{ number: 1, labels: [] }]],
  ])('at %s leaves the rivals readable', (hidden, rivals) =>
    inProcess({ prs: [{ files: { a: '1' } }, { files: { a: '2' } }] }, async ({ sim }) => {
      sim.world.hidden = hidden;
      expect(await readRivals(clientOf(sim), { pr: 2, base: 'main' })).toMatchObject(rivals);
    }),
  );

  test('does not keep an event from finding its own PR', () =>
    inProcess({ prs: [{}, {}] }, async ({ sim }) => {
      sim.world.hidden = /nodes\.0\.headRefOid$/;
      const head = { sha: sim.pull(2).headSha, branch: null };
      expect(await findPrsByHead(clientOf(sim), head)).toEqual([2]);
    }));
});

test("the host of a failed status's link gets no request, and so no token", async () => {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as any).port}/acme/widgets/actions/runs/1/job/2`;
  await inProcess({}, async (runner) => {
    const { sim } = runner;
    sim.apply({ add: { statuses: { jenkins: 'failure' } } });
    for (const status of sim.world.statuses.get(sim.pull().headSha)) status.url = url;
    expect((await runner.advance()).result.status).toBe('needs-human');
    expect(sim.pull().comments[0].body).toContain(url);
  }).finally(() => server.close());
  expect(requests).toEqual([]);
});
