import { afterEach, expect, it } from '@jest/globals';
import { placeholdersIn, withoutGuidance } from '../../src/cli/open/pr-template.js';
import { specNamedLike, specsAmong } from '../../src/cli/open/specs.js';
import { clearDesks, desk } from './desk.js';

afterEach(clearDesks);

const TEMPLATE = '## Why\n<!-- Say why. -->\n\n## Testing\nDescribe how you tested.\n\nFixes #\n';
const FILLED = '## Why\nIt was slow.\n\n## Testing\nBy hand.\n\nFixes #7';
const WITH_TEMPLATE = { '.github/PULL_REQUEST_TEMPLATE.md': TEMPLATE };

async function onBranch(files = {}, more = {}) {
  const at = await desk({ prs: [], repo: { files }, ...more });
  await at.git('switch', '--create', 'faster');
  await at.commit('perf: go faster\n\nIt was slow.', { 'fast.js': 'fast\n' });
  const refuses = async (args, message, input?) => {
    expect(await at.run(['open', ...args], { input })).toMatchObject({
      exit: 1,
      stderr: expect.stringMatching(message),
    });
    expect(at.sim.writes).toEqual([]);
  };
  return { ...at, refuses };
}

it('rebases, verifies, pushes and opens the PR as the settings say', async () => {
  const { run, sim, git } = await onBranch({
    ...WITH_TEMPLATE,
    'specs/speed.md': '# Speed\n',
    '.github/babysit-pr.yml':
      'select: label:tend\ncopilot-review: required\nverify-command: test -f new.js',
  });
  sim.apply({ base: { files: { 'new.js': 'new\n' } } });
  const input = FILLED.replace('Why\n', 'Why\n<!-- Say why. -->\n').replaceAll('\n', '\r\n');
  const { exit, stdout, stderr } = await run(['open', '--body-file', '-'], { input });

  expect([exit, stdout]).toEqual([0, `${sim.world.url}/pull/1\n`]);
  expect(stderr).toContain('keeps specs in specs/');
  expect(sim.pull()).toMatchObject({
    title: 'perf: go faster',
    body: FILLED,
    labels: ['tend'],
    headSha: await git('rev-parse', 'HEAD'),
    requested: [{ login: expect.stringContaining('copilot') }],
  });
  expect((await run(['open'])).stderr).toContain('faster already has a PR');
});

it('does not rebase what is published, and describes it from its commit', async () => {
  const { run, sim, git } = await onBranch();
  await git('push', 'origin', 'faster');
  const headSha = await git('rev-parse', 'HEAD');
  sim.apply({ base: { files: { 'new.js': 'new\n' } } });
  await run(['open', '--draft']);
  expect(sim.pull()).toMatchObject({ headSha, body: 'It was slow.', draft: true, requested: [] });
});

it("links the spec that the branch adds, at the pushed commit, in the template's other place", async () => {
  const { run, sim, git, commit, refuses } = await onBranch({
    '.github/WORKFLOW_TEMPLATES/pull_request.md': TEMPLATE,
    'docs/team/specs/2026-01-05-faster-design.md': '# Older\n',
  });
  await commit('docs: design it', {
    'docs/team/specs/2026-01-05-faster-design.md': '# Superseded\n',
    'docs/team/specs/a](b) @ann #1 100%é.md': '# Speed\n',
  });
  await refuses([], /has a PR template/);
  sim.apply({ base: { files: { 'new.js': 'new\n' } } });
  const { stderr } = await run(['open', '--body-file', '-'], { input: FILLED });

  const folder = `${sim.world.url}/blob/${await git('rev-parse', 'origin/faster')}/docs/team/specs`;
  expect(sim.pull().body).toBe(
    `${FILLED}\n\nSpec: [docs/team/specs/a\\](b) @&#8203;ann #&#8203;1 100%é.md](${folder}/a%5D%28b%29%20%40ann%20%231%20100%25%C3%A9.md)`,
  );
  expect(stderr).toMatch(/^Rebasing(?![^]*warning)/);
});

it("links a spec of the base by its name, once, and in the base's repository from a fork", async () => {
  const spec = 'docs/specs/2026-01-05 Faster/spec.md';
  const { run, sim, git, commit } = await onBranch({ [spec]: '# Speed\n' });
  await git('remote', 'add', 'fork', sim.cloneUrl.replace('/acme/', '/outsider/'));
  await git('config', 'remote.pushDefault', 'fork');
  const shown = async (input) => {
    const args = ['open', '-R', 'acme/widgets', '--mode', 'shadow', '--json', '--body-file', '-'];
    return JSON.parse((await run(args, { input })).stdout);
  };
  const url = `${sim.world.url}/blob/${await git('rev-parse', 'main')}/${encodeURI(spec)}`;
  // A relative link leads nowhere in a description.
  const { head, body } = await shown(`See [it](<${spec}>).`);
  expect([head, body]).toEqual([
    'outsider:faster',
    `See [it](<${spec}>).\n\nSpec: [${spec}](${url})`,
  ]);
  expect((await shown(body)).body).toBe(body);

  const long = `docs/specs/${'設計'.repeat(30)}.md`;
  await commit('docs: design it', { [long]: '# Speed\n' });
  expect((await shown('Fast.')).body).toContain(`/${encodeURI(long)})`);
});

const SPECS = [
  'docs/specs/README.md',
  'docs/specs/spec-template.md',
  'docs/specs/openapi.yaml',
  'docs/specs/001-session-kernel/SPEC.md',
  'docs/specs/001-session-kernel/checklists/requirements.md',
  'docs/specs/001-session-kernel/plan.md',
  'docs/a/b/specs/2026-04-25-mcp-token-design.md',
  'docs/a/b/specs/2026-05-14-issue-438-ios-release-date-design.md',
  'docs/specs/react-18.mdx',
  'docs/specs/2025-01-01-search.md',
  'docs/specs/2026-01-01-search.md',
  'docs/plans/dark-mode.md',
  'src/specs/dark-mode.md',
];

it.each([
  ['001-session-kernel', 'docs/specs/001-session-kernel/SPEC.md'],
  ['ann/MCP_token', 'docs/a/b/specs/2026-04-25-mcp-token-design.md'],
  ['feat/438-ios-release-date-fix', SPECS[7]],
  ['react-18', 'docs/specs/react-18.mdx'],
  ...'react-19 mcp-token-rotation search dark-mode plan requirements readme spec-template openapi 2026'
    .split(' ')
    .map((branch) => [branch, undefined]),
])('finds for the branch %s the spec %s', (branch, path) => {
  expect(specNamedLike(branch!, specsAmong(SPECS))?.path).toBe(path);
});

it('has the agent fill the template, and holds its text to the same rule', async () => {
  const agent = [{ verdict: { body: '## Why\nTODO' } }, { verdict: { body: FILLED } }];
  const { run, sim, refuses, sandbox } = await onBranch(WITH_TEMPLATE, { agent });
  const args = ['--agent', 'command', '--agent-command', sim.agentCommand!, sandbox];
  await refuses([], /has a PR template.*--body-file/);
  await refuses(args, /"TODO" is a placeholder/);
  await run(['open', ...args]);
  expect(sim.pull().body).toBe(FILLED);
  expect(sim.briefs[1]).toMatchObject({ task: 'describe', diff: expect.stringContaining('+fast') });
});

it('pushes nothing that is unfinished, unverified or refused by a hook', async () => {
  const { sim, git, write, commit, refuses, run } = await onBranch();
  expect((await run(['open', '--mode', 'shadow'])).stdout).toContain('perf: go faster');
  await refuses(['--verify-command', 'exit 1'], /verify-command failed/);
  write({ '.git/hooks/pre-push': '#!/bin/sh\necho not today\nexit 1\n' });
  await refuses([], /not today[^]*no PR was opened/);

  sim.apply({ base: { files: { 'fast.js': 'other\n' } } });
  const tip = await git('rev-parse', 'HEAD');
  await refuses([], /conflicts with its base in fast\.js/);
  expect([await git('rev-parse', 'HEAD'), await git('status', '--short')]).toEqual([tip, '']);

  write({ 'notes.txt': 'later' });
  await refuses([], /not clean: notes\.txt/);
  await commit('more stuff', { 'notes.txt': 'later' });
  await refuses([], /not Conventional Commits.*\n {2}more stuff\n/);
});

it.each([
  [FILLED, []],
  [`${FILLED}\n\nIt removes a TODO, and \`<name>\` stays.\n\n## Output\n\`\`\`\nTBD\n\`\`\``, []],
  [FILLED.replace('By hand.', '<img src="after.png">'), []],
  ['', ['it is empty']],
  [`${FILLED}\n\n- [ ] Tests: \`<!-- Say why. -->\``, [expect.stringContaining('Tests:')]],
  [TEMPLATE.replaceAll('\n', '\r\n'), ['it is the template, unchanged']],
  [FILLED.replace('#7', '#'), ['"Fixes #" is a placeholder']],
  [FILLED.replace('By hand.', 'Describe how you tested.'), [expect.stringContaining('"Describe')]],
  [FILLED.replace('It was slow.', '<!-- later -->'), ['"Why" has nothing under it']],
])('finds what is unfilled in %j', (body, left) => {
  expect(placeholdersIn(withoutGuidance(body, TEMPLATE), TEMPLATE)).toEqual(left);
});

it.each([
  '<your summary here>',
  '[Link to the ticket]',
  'Ticket: {{id}}',
  'Closes #(issue)',
  '- ...',
])("knows the template's %s for a placeholder", (gap) => {
  expect(placeholdersIn(`Faster.\n\n${gap}\n\n- [ ] Docs`, `${gap}\n\n- [ ] Docs`)).toEqual([
    `"${gap}" is a placeholder`,
  ]);
});
