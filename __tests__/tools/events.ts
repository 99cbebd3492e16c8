export const labeled = (name, { from = 'acme/widgets', by = 'maintainer' } = {}) => ({
  action: 'labeled',
  number: 7,
  label: { name },
  sender: { login: by },
  pull_request: { number: 7, head: { repo: { full_name: from } } },
});
const comment = (body, { onPr = true, type = 'User' } = {}) => ({
  action: 'created',
  issue: { number: 7, ...(onPr && { pull_request: { url: 'pulls/7' } }) },
  comment: { body, user: { type } },
});
export const ended = (event, head_branch, more = {}) => ({
  action: 'completed',
  workflow_run: {
    name: 'CI',
    conclusion: 'success',
    pull_requests: [],
    event,
    head_branch,
    head_sha: 'c0ffee',
    ...more,
  },
});
export const OF_PR = { pull_requests: [{ number: 7 }] };
export const OF_COMMIT = 'babysit-sweep-c0ffee';

const [ALL, PR, NONE] = ['babysit-sweep-all', 'babysit-sweep-7', 'no job'];
const run = (what, group, ...args: Parameters<typeof ended>) =>
  [what, group, 'workflow_run', ended(...args)] as const;

/** What happens, the concurrency group of the standard workflow's sweep, the event and its payload. */
export const EVENTS = [
  ['the schedule', ALL, 'schedule', {}],
  ['a bare dispatch', ALL, 'workflow_dispatch', { inputs: { pr: '' } }],
  ['a dispatch for a PR', PR, 'workflow_dispatch', { inputs: { pr: '7' } }],

  run("a PR's CI", PR, 'pull_request', 'fix', OF_PR),
  run("a PR's CI that a push started", PR, 'push', 'v1.2.3', OF_PR),
  run('a cancelled run', PR, 'pull_request', 'fix', { ...OF_PR, conclusion: 'cancelled' }),
  run('a run that awaits approval', OF_COMMIT, 'pull_request', 'fix', {
    conclusion: 'action_required',
  }),
  run("a fork's CI", OF_COMMIT, 'pull_request', 'fix-1.2'),
  run("another fork's CI", 'babysit-sweep-f00d', 'pull_request', 'main', { head_sha: 'f00d' }),
  run('a merge group', OF_COMMIT, 'merge_group', 'gh-readonly-queue/main/pr-7-0a1b'),
  run("a merge group's push", ALL, 'push', 'gh-readonly-queue/1.2/pr-7-0a1b'),
  ...['main', 'develop', 'release/1.2', '2.x'].map((base) =>
    run(`the CI of the base ${base}`, ALL, 'push', base),
  ),
  [
    'the CI of a default branch that is named like a tag',
    ALL,
    'workflow_run',
    { ...ended('push', '7.4'), repository: { default_branch: '7.4' } },
  ],
  run("the base's nightly CI", OF_COMMIT, 'schedule', 'main'),
  ...['Copilot', 'Copilot code review', 'Running Copilot Code Review'].map((name) =>
    run(`a review by the workflow ${name}`, OF_COMMIT, 'dynamic', 'refs/pull/7/head', { name }),
  ),
  run('a skipped run', NONE, 'pull_request', 'fix', { ...OF_PR, conclusion: 'skipped' }),
  ...['v1.2.3', '2.0.0rc1', 'widgets@1.2.3'].map((tag) => run(`the tag ${tag}`, NONE, 'push', tag)),
  run('a release', NONE, 'release', 'v1'),

  ['the label', PR, 'pull_request', labeled('babysit')],
  ["Renovate's label", PR, 'pull_request', labeled('babysit', { by: 'renovate[bot]' })],
  ['another label', NONE, 'pull_request', labeled('bug')],
  ["the label on a fork's PR", NONE, 'pull_request', labeled('babysit', { from: 'a/widgets' })],
  ["Dependabot's label", NONE, 'pull_request', labeled('babysit', { by: 'dependabot[bot]' })],

  ['a command', PR, 'issue_comment', comment('Thanks.\r\n/Babysit retry')],
  ['another comment', NONE, 'issue_comment', comment('Thanks.')],
  ['a command on an issue', NONE, 'issue_comment', comment('/babysit retry', { onPr: false })],
  ['its own question', NONE, 'issue_comment', comment('Say `/babysit retry`.', { type: 'Bot' })],
] as const;
