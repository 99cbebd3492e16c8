import { afterAll, beforeEach, expect, test } from '@jest/globals';
import { GitHub } from '../../src/github/client.js';
import { artifactStore } from '../../src/journal/artifact-store.js';
import { Journal, journalName } from '../../src/journal/journal.js';
import { upload } from '../faults/in-process.js';
import { simulate } from '../github-sim/driver/simulation.js';
import { headOf, type Place, startRun } from '../github-sim/world/runs.js';

const REPO = { owner: 'acme', name: 'widgets' };
const sim = await simulate({
  prs: [{}, {}, { fork: true, head: 'main' }, { fork: true, head: 'feature-1' }],
});
const { world } = sim;
const main = { sha: world.git.branch('main')!, branch: 'main' };
const on = (number: number) => headOf(sim.pull(number));

beforeEach(() => sim.apply({ lose_journal: true }));
afterAll(() => sim.stop());

/** Uploads a journal of #1, whose one entry bears `name`. */
function leave(name: string, place: Place, event: string, { workflow = 'babysit', pr = 1 } = {}) {
  const lines = [
    { format: 1, repo: 'acme/widgets', pr },
    { type: 'first-sight', at: 1, run: name, head: 'a', shadow: false },
  ];
  const text = lines.map((line) => JSON.stringify(line)).join('\n');
  return upload(world, startRun(world, place, { workflow, event }), journalName(1), text);
}

async function read(prBranch: string | null = 'feature-1') {
  const github = new GitHub({ token: sim.client().token, apiUrl: sim.apiUrl, repo: REPO });
  const isOwnWorkflow = (path: string) => path === '.github/workflows/babysit.yml';
  const store = artifactStore({ github, isOwnWorkflow, job: null });
  const options = { store, repo: REPO, pr: 1, secrets: [] };
  const { found, entries } = await new Journal(options, { defaultBranch: 'main', prBranch }).open();
  return { found, name: entries[0]?.run };
}

test.each([
  ['schedule', main],
  ['workflow_run', main],
  ['issue_comment', main],
  ['workflow_dispatch', main],
  ['pull_request', on(1)],
])('the newest journal is trusted from our own %s run', async (event, place) => {
  leave('older', main, 'schedule');
  leave('newer', place, event);
  expect(await read()).toEqual({ found: 'whole', name: 'newer' });
});

test.each<[string, Place, string, object?]>([
  ["a fork's run on a branch named like the default", on(3), 'pull_request'],
  ["a fork's run on a branch named like the PR's", on(4), 'pull_request'],
  ["a review's run on a fork's PR", on(3), 'pull_request_review'],
  ['another workflow', main, 'schedule', { workflow: 'CI' }],
  ["another PR's run", on(2), 'pull_request'],
  ["a dispatch of a branch's copy of the workflow", on(2), 'workflow_dispatch'],
  ['a push to a branch', on(2), 'push'],
])('a journal from %s is passed over', async (_, place, event, options = {}) => {
  leave('ours', main, 'schedule');
  leave('forged', place, event, options);
  expect(await read()).toEqual({ found: 'whole', name: 'ours' });
});

test("a fork's PR trusts no pull_request run", async () => {
  leave('forged', on(1), 'pull_request');
  expect(await read(null)).toEqual({ found: 'nothing', name: undefined });
});

test("a flood of a fork's artifacts does not hide ours", async () => {
  leave('ours', main, 'schedule');
  for (let made = 0; made < 150; made++) leave('forged', on(3), 'pull_request');
  expect(await read()).toEqual({ found: 'whole', name: 'ours' });
});

test.each<[string, () => unknown]>([
  ['is no archive', () => (leave('', main, 'schedule').zip = Buffer.from('PK no more'))],
  ["holds another PR's journal", () => leave('other', main, 'schedule', { pr: 2 })],
])('an artifact that %s gives way to an older good copy', async (_, damage) => {
  leave('older', main, 'schedule');
  damage();
  expect(await read()).toEqual({ found: 'older-copy', name: 'older' });
});
