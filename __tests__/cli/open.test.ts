import { afterEach, expect, it } from '@jest/globals';
import { placeholdersIn, withoutGuidance } from '../../src/parse/pr-template.js';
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
