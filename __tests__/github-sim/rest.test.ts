import { expect, test } from '@jest/globals';
import { connect, repo } from './test-setup.js';

const pull = { ...repo, pull_number: 1 };

test.each([
  ['GET /repos/acme/widgets/releases', {}, 'unknown route'],
  ['GET /repos/acme/widgets/pulls', { state: 'merged' }, 'state must be equal to one of'],
  ['GET /repos/acme/widgets/pulls', { label: 'x' }, 'no parameter label'],
  ['POST /repos/acme/widgets/issues/1/comments', { text: 'x' }, "required property 'body'"],
  ['PUT /repos/acme/widgets/pulls/1/update-branch', { sha: 'x' }, 'no request field sha'],
])('fails the test on %s with %j', async (route, params, problem) => {
  const { sim, octokit } = await connect();
  await expect(octokit.request(route, params)).rejects.toThrow(problem);
  expect(() => sim.check()).toThrow(problem);
});

test("each reading route answers as GitHub's description says", async () => {
  const { sim, octokit } = await connect({
    repo: { required_checks: ['test'], approvals: 1, merge_queue: true, signatures: true },
    prs: [
      {
        head: 'topic/a',
        auto_merge: true,
        requested: ['copilot'],
        runs: [{ jobs: { test: 'failure' } }],
        comments: [{ by: 'ghost', body: 'Hi' }],
      },
    ],
    issues: [{ labels: ['bug'], assignees: ['copilot-agent'] }],
  });
  const run = sim.world.runs.at(-1)!;
  const job = run.attempts[0].jobs[0];
  const paths =
    `actions/workflows actions/workflows/ci.yml actions/workflows/ci.yml/runs actions/runs
    actions/runs/${run.id} actions/runs/${run.id}/attempts/1 actions/runs/${run.id}/attempts/1/jobs
    actions/runs/${run.id}/artifacts actions/jobs/${job.id} check-runs/${job.id} check-runs/${job.id}/annotations
    rules/branches/main branches/topic/a branches/topic%2Fa collaborators/outsider/permission
    compare/main...topic/a commits/topic/a commits/${run.sha}/pulls contents/README.md contents/src?ref=topic/a
    pulls pulls/1 pulls/1/files pulls/1/commits pulls/1/requested_reviewers issues issues/2 issues/1/comments
    git/ref/heads/topic/a git/commits/${run.sha} git/trees/${run.sha}?recursive=1`.split(/\s+/);

  for (const path of ['', ...paths.map((it) => `/${it}`)]) {
    const { status, headers } = await octokit.request(`GET /repos/acme/widgets${path}`);
    expect([path, status, headers.date]).toEqual([path, 200, 'Wed, 18 Nov 2026 10:00:00 GMT']);
  }
});

test('pages by its Link header, until the rate limit is spent', async () => {
  const { octokit, rest } = await connect({ repo: { rate_limit: 3 }, prs: [{ repeat: 5 }] });
  const pulls = await octokit.paginate(rest.pulls.list, { ...repo, per_page: 2 });
  expect(pulls.map(({ number }) => number)).toEqual([5, 4, 3, 2, 1]);
  await expect(rest.pulls.get(pull)).rejects.toMatchObject({
    status: 403,
    response: { headers: { 'x-ratelimit-remaining': '0' } },
  });
});

test('lists renamed, removed and changed files with their patches', async () => {
  const { rest } = await connect({
    repo: { files: { 'old name': 'same\n', gone: 'x\n' } },
    prs: [
      {
        files: { 'README.md': 'diff --git a b\n', gone: null, 'old name': null, 'new é': 'same\n' },
      },
    ],
  });
  expect((await rest.pulls.listFiles(pull)).data).toMatchObject([
    {
      filename: 'README.md',
      status: 'modified',
      patch: '@@ -1 +1 @@\n-# Widgets\n+diff --git a b',
    },
    { filename: 'gone', status: 'removed', additions: 0, deletions: 1 },
    { filename: 'new é', status: 'renamed', previous_filename: 'old name', changes: 0 },
  ]);
});

test('refuses a rerun of a live run, then starts an attempt with the failed jobs', async () => {
  const { sim, rest } = await connect({
    prs: [{ runs: [{ jobs: { test: 'failure', build: 'in_progress' } }] }],
  });
  const run = { ...repo, run_id: sim.world.runs.at(-1)!.id };
  await expect(rest.actions.reRunWorkflowFailedJobs(run)).rejects.toThrow('already running');
  sim.apply({ ci: { build: 'success' } });
  await rest.actions.reRunWorkflowFailedJobs(run);

  const { data } = await rest.actions.listJobsForWorkflowRun({ ...run, filter: 'all' });
  expect(data.jobs.map((job) => `${job.run_attempt} ${job.name} ${job.conclusion}`)).toEqual([
    '1 test failure',
    '1 build success',
    '2 test null',
    '2 build success',
  ]);
  expect(sim.writes).toEqual([{ kind: 'rerun', body: '' }]);
});

test('serves logs from a host that must not see the token', async () => {
  const jobs = {
    test: { result: 'failure', log: 'boom' },
    old: { result: 'failure', expired: true },
  } as const;
  const { sim, rest, client } = await connect({ prs: [{ runs: [{ jobs }] }] });
  const [failed, expired] = sim.world.runs.at(-1)!.attempts[0].jobs;
  const download = (job_id: number) =>
    rest.actions.downloadJobLogsForWorkflowRun({ ...repo, job_id });

  const { data, url } = await download(failed.id);
  expect(data).toMatch(/Z boom\n\S+Z ##\[error\]Process completed with exit code 1/);
  await expect(download(expired.id)).rejects.toMatchObject({ status: 410 });
  await fetch(url, { headers: { authorization: `token ${client.token}` } });
  expect(() => sim.check()).toThrow('a credential was sent to the blob host');
});

test('only one spelling of Copilot requests its review', async () => {
  const { sim, rest } = await connect();
  const request = (login: string) => rest.pulls.requestReviewers({ ...pull, reviewers: [login] });

  expect((await request('Copilot')).data.requested_reviewers).toEqual([]);
  await expect(request('copilot-pull-request-reviewer')).rejects.toMatchObject({ status: 422 });
  expect(sim.writes).toEqual([]);
  expect(
    (await request('copilot-pull-request-reviewer[bot]')).data.requested_reviewers,
  ).toMatchObject([{ login: 'Copilot' }]);
});

test('updates a branch later, and merges only the expected head', async () => {
  const { sim, rest } = await connect({ prs: [{ closes: [2] }], issues: [{}] });
  const sha = sim.pull().headSha;
  sim.apply({ base: { files: { other: 'x\n' } } });
  await rest.pulls.updateBranch({ ...pull, expected_head_sha: sha });
  expect(sim.files()).not.toHaveProperty('other');
  sim.apply({ ci: { test: 'success' } });
  expect(sim.files()).toHaveProperty('other');

  await expect(rest.pulls.merge({ ...pull, sha })).rejects.toMatchObject({ status: 409 });
  await rest.pulls.merge({ ...pull, sha: sim.pull().headSha, merge_method: 'squash' });
  await rest.git.deleteRef({ ...repo, ref: 'heads/feature-1' });
  expect((await rest.pulls.get(pull)).data).toMatchObject({ merged: true, changed_files: 1 });
  expect((await rest.issues.get({ ...repo, issue_number: 2 })).data.state).toBe('closed');
  expect(sim.writes.map(({ kind }) => kind)).toEqual(['update-branch', 'merge', 'delete-branch']);
});

test("signs an App's commit only when it names no author", async () => {
  const { sim, rest } = await connect({ repo: { signatures: 'all' } });
  const parent = sim.pull().headSha;
  const blob = await rest.git.createBlob({ ...repo, content: btoa('new\n'), encoding: 'base64' });
  const tree = await rest.git.createTree({
    ...repo,
    base_tree: (await rest.git.getCommit({ ...repo, commit_sha: parent })).data.tree.sha,
    tree: [
      { path: 'a/b', mode: '100755', sha: blob.data.sha },
      { path: 'README.md', mode: '100644', sha: null },
    ],
  });
  const push = async (more: object) => {
    const { data } = await rest.git.createCommit({
      ...repo,
      message: 'fix: it',
      tree: tree.data.sha,
      parents: [parent],
      ...more,
    });
    await rest.git.updateRef({ ...repo, ref: 'heads/feature-1', sha: data.sha });
  };

  await expect(push({ author: { name: 'x', email: 'x@example.com' } })).rejects.toThrow(
    'verified signatures',
  );
  await push({});
  expect(Object.keys(sim.files())).toEqual(['a/b', 'src/feature-1.js']);
  expect(sim.writes).toEqual([{ kind: 'push', body: 'fix: it' }]);
});

test('names the kind of each write in a conversation', async () => {
  const { sim, rest } = await connect({ prs: [{ threads: [{ by: 'reviewer' }] }] });
  const { data } = await rest.issues.createComment({ ...repo, issue_number: 1, body: 'a' });
  await rest.issues.updateComment({ ...repo, comment_id: data.id, body: 'b' });
  await rest.reactions.createForIssueComment({ ...repo, comment_id: data.id, content: 'eyes' });
  await rest.pulls.createReplyForReviewComment({
    ...pull,
    comment_id: sim.pull().threads[0].comments[0].id,
    body: 'c',
  });
  await rest.issues.create({ ...repo, title: 'd' });
  await rest.issues.update({ ...repo, issue_number: 2, body: 'e' });
  await rest.issues.addLabels({ ...repo, issue_number: 2, labels: ['f'] });
  expect(sim.writes.map(({ kind }) => kind).join(' ')).toBe(
    'comment edit-comment other reply other edit-body other',
  );
});

test('names a permission that the token lacks', async () => {
  const { rest } = await connect({ repo: { permissions: { 'pull-requests': 'read' } } });
  await expect(
    rest.issues.createComment({ ...repo, issue_number: 1, body: 'a' }),
  ).rejects.toMatchObject({
    status: 403,
    response: { headers: { 'x-accepted-github-permissions': 'pull_requests=write' } },
  });
});
