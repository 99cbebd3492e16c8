import { expect, test } from '@jest/globals';
import { connect } from './test-setup.js';

const REPOSITORY = 'repository(owner: "acme", name: "widgets")';

test('pages a connection forwards and backwards', async () => {
  const comments = ['a', 'b', 'c'].map((body) => ({ by: 'author' as const, body }));
  const { readPull } = await connect({ prs: [{ comments }] });
  const read = async (args: string) => {
    const fields = 'nodes { body } pageInfo { startCursor endCursor hasNextPage hasPreviousPage }';
    const { nodes, pageInfo } = (await readPull(`comments(${args}) { ${fields} }`)).comments;
    return { bodies: nodes.map(({ body }: any) => body).join(''), ...pageInfo };
  };

  const first = await read('first: 2');
  expect(first).toMatchObject({ bodies: 'ab', hasNextPage: true });
  expect(await read(`first: 2, after: "${first.endCursor}"`)).toMatchObject({
    bodies: 'c',
    hasNextPage: false,
  });
  const last = await read('last: 2');
  expect(last).toMatchObject({ bodies: 'bc', hasPreviousPage: true });
  expect(await read(`last: 2, before: "${last.startCursor}"`)).toMatchObject({
    bodies: 'a',
    hasPreviousPage: false,
  });
});

test.each([
  ['comments { nodes { body } }', 'must provide a `first` or `last`'],
  ['comments(first: 101) { nodes { body } }', 'exceeds the limit of 100'],
  [
    'reviews(first: 100) { nodes { pullRequest { reviews(first: 100) { nodes { comments(first: 100) { totalCount } } } } } }',
    '500,000',
  ],
  ['noSuchField', "Field 'noSuchField' doesn't exist"],
  ['bodyHTML', 'PullRequest.bodyHTML is not modelled'],
])('fails the test on %s', async (fields, problem) => {
  const { sim, readPull } = await connect();
  await expect(readPull(fields)).rejects.toThrow(problem);
  expect(() => sim.check()).toThrow(problem);
});

test("counts points by GitHub's formula, and times out above a size", async () => {
  const { octokit, client } = await connect({ repo: { timeout_above_nodes: 60_000 } });
  const query = `query ($prs: Int) { rateLimit { cost nodeCount remaining } ${REPOSITORY} {
    pullRequests(first: $prs) { nodes { ...Threads } } } }
    fragment Threads on PullRequest { reviewThreads(first: 100) { nodes { comments(first: 10) { totalCount } } } }`;

  const { rateLimit } = await octokit.graphql<any>(query, { prs: 50 });
  expect(rateLimit).toEqual({ cost: 51, nodeCount: 55_050, remaining: 4949 });
  expect(client.points).toBe(51);
  await expect(octokit.graphql(query, { prs: 100 })).rejects.toMatchObject({ status: 502 });
});

test('answers with partial data beside NOT_FOUND and FORBIDDEN', async () => {
  const { octokit } = await connect({ repo: { permissions: { checks: 'none' } } });
  const query = `{ ${REPOSITORY} { absent: pullRequest(number: 9) { id }
    pullRequest(number: 1) { number statusCheckRollup { state } } } }`;
  await expect(octokit.graphql(query)).rejects.toMatchObject({
    data: { repository: { absent: null, pullRequest: { number: 1, statusCheckRollup: null } } },
    errors: [{ type: 'NOT_FOUND', path: ['repository', 'absent'] }, { type: 'FORBIDDEN' }],
  });
});

test('keeps superseded runs in the rollup and held runs out of it', async () => {
  const runs = [
    { jobs: { old: 'cancelled' } },
    { jobs: { test: 'success' } },
    { workflow: 'E2E', result: 'action_required' },
  ];
  const { readPull } = await connect({
    prs: [{ runs: runs as any, statuses: { deploy: 'pending' } }],
  });
  const { statusCheckRollup, commits } = await readPull(`
    statusCheckRollup { contexts(first: 9) { checkRunCountsByState { state count } statusContextCount } }
    commits(last: 1) { nodes { commit { checkSuites(last: 1) { nodes { conclusion workflowRun { workflow { resourcePath } } } } } } }`);

  expect(statusCheckRollup.contexts).toEqual({
    checkRunCountsByState: [
      { state: 'CANCELLED', count: 1 },
      { state: 'SUCCESS', count: 1 },
    ],
    statusContextCount: 1,
  });
  expect(commits.nodes[0].commit.checkSuites.nodes).toEqual([
    {
      conclusion: 'ACTION_REQUIRED',
      workflowRun: { workflow: { resourcePath: '/acme/widgets/actions/workflows/e2e.yml' } },
    },
  ]);
});

test('moves threads with their lines, and outdates those whose lines change', async () => {
  const threads = [1, 3].map((line) => ({ by: 'reviewer' as const, line }));
  const { sim, readPull } = await connect({ prs: [{ files: { f: 'a\nb\nc\n' }, threads }] });
  sim.apply({ push: { f: 'A\nA\nb\nc\n' } });

  const { reviewThreads } = await readPull(
    'reviewThreads(first: 2) { nodes { isOutdated line originalLine } }',
  );
  expect(reviewThreads.nodes).toEqual([
    { isOutdated: true, line: null, originalLine: 1 },
    { isOutdated: false, line: 4, originalLine: 3 },
  ]);
});

test("hides a lagging review's threads until time passes, and others' unsubmitted ones for good", async () => {
  const { sim, readPull } = await connect({
    prs: [
      {
        reviews: [{ by: 'copilot', lagging: true }],
        threads: [{ by: 'copilot' }, { by: 'reviewer', pending: true }],
      },
    ],
  });
  const fields =
    'reviewThreads { totalCount } reviews(first: 9) { nodes { body comments { totalCount } } }';

  expect(await readPull(fields)).toEqual({
    reviewThreads: { totalCount: 0 },
    reviews: {
      nodes: [
        { body: expect.stringContaining('generated 1 comment.'), comments: { totalCount: 1 } },
      ],
    },
  });
  sim.apply({ wait: 1 });
  expect((await readPull(fields)).reviewThreads.totalCount).toBe(1);
});

test('derives the merge state from git and the rules', async () => {
  const { sim, readPull } = await connect({
    repo: { approvals: 1, up_to_date: true },
    prs: [{ files: { f: 'ours\n' } }],
  });
  const state = async () => (await readPull('mergeStateStatus')).mergeStateStatus;

  expect(await state()).toBe('BLOCKED');
  sim.apply({ add: { reviews: [{ by: 'reviewer', state: 'APPROVED' }] } });
  expect(await state()).toBe('CLEAN');
  sim.apply({ base: { files: { other: 'x\n' } } });
  expect(await state()).toBe('BEHIND');
  sim.apply({ base: { files: { f: 'theirs\n' } } });
  expect(await state()).toBe('DIRTY');
});

test("a second request for Copilot's review conflicts, and is no write", async () => {
  const { sim, octokit, readPull } = await connect();
  const request = async () =>
    (
      await octokit.graphql<any>(
        'mutation ($id: ID!) { it: requestCopilotCodeReview(input: { pullRequestId: $id }) { success failureReason } }',
        { id: sim.pull().nodeId },
      )
    ).it;

  expect(await request()).toEqual({ success: true, failureReason: null });
  expect(await request()).toEqual({ success: false, failureReason: 'REQUEST_CONFLICT' });
  expect(sim.writes.map(({ kind }) => kind)).toEqual(['request-review']);
  const { timelineItems } =
    await readPull(`timelineItems(last: 9, itemTypes: [REVIEW_REQUESTED_EVENT]) {
    nodes { ... on ReviewRequestedEvent { requestedReviewer { ... on Bot { login } } } } }`);
  expect(timelineItems.nodes).toEqual([
    { requestedReviewer: { login: 'copilot-pull-request-reviewer' } },
  ]);
});

test('an ejection from the queue leaves an event and a merge_group run', async () => {
  const { sim, octokit, rest, readPull } = await connect({ repo: { merge_queue: true } });
  await octokit.graphql(
    `mutation { enqueuePullRequest(input: { pullRequestId: "${sim.pull().nodeId}" }) { mergeQueueEntry { position } } }`,
  );
  sim.apply({ eject: { test: 'failure' } });

  const { isInMergeQueue, timelineItems } = await readPull(
    'isInMergeQueue timelineItems(last: 1) { nodes { ... on RemovedFromMergeQueueEvent { beforeCommit { oid } } } }',
  );
  const { data } = await rest.actions.listWorkflowRunsForRepo({
    owner: 'acme',
    repo: 'widgets',
    event: 'merge_group',
  });
  expect(isInMergeQueue).toBe(false);
  expect(data.workflow_runs).toMatchObject([
    { conclusion: 'failure', head_sha: timelineItems.nodes[0].beforeCommit.oid },
  ]);
});

test('Enterprise Server lacks newer fields, and asking for one is no problem of the test', async () => {
  const { sim, readPull } = await connect({ repo: { ghes: true } });
  await expect(readPull('stack { size }')).rejects.toThrow("Field 'stack' doesn't exist");
  expect(() => sim.check()).not.toThrow();
});
