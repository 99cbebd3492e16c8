import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { connect } from '../github-sim/test-setup.js';
import { act } from './act.js';
import { readYaml } from './workflows.js';

/** act enforces no concurrency, so the first job's steps give way to one that prints its group. */
async function groupOf(example: string, name: string, payload: Record<string, unknown>) {
  const workflow = readYaml(`examples/${example}`);
  const [job] = Object.values<any>(workflow.jobs);
  const env = { GROUP: job.concurrency.group ?? job.concurrency };
  const steps = [{ env, run: 'echo "group=$GROUP" >> "$GITHUB_OUTPUT"' }];
  const probe = stringify({ ...workflow, jobs: { probe: { ...job, steps } } });
  const { sim } = await connect();
  const { jobs, exit } = await act(sim, probe, { event: { name, payload } });
  expect(exit).toBe(0);
  return jobs.probe?.group ?? 'no job';
}

const labeled = (name, full_name = 'acme/widgets') => ({
  number: 7,
  label: { name },
  pull_request: { number: 7, head: { repo: { full_name } } },
});
const comment = (body, issue: object = { pull_request: { url: 'pulls/7' } }) => ({
  issue: { number: 7, ...issue },
  comment: { body },
});
const runOf = (...numbers) => ({
  workflow_run: { pull_requests: numbers.map((number) => ({ number })) },
});

test.each([
  ['the schedule', 'babysit-sweep-all', 'schedule', {}],
  ['a bare dispatch', 'babysit-sweep-all', 'workflow_dispatch', { inputs: { pr: '' } }],
  ['a dispatch for a PR', 'babysit-sweep-7', 'workflow_dispatch', { inputs: { pr: '7' } }],
  ["a PR's CI", 'babysit-sweep-7', 'workflow_run', runOf(7)],
  ["the base's CI", 'babysit-sweep-all', 'workflow_run', runOf()],
  ['the label', 'babysit-sweep-7', 'pull_request', labeled('babysit')],
  ['another label', 'no job', 'pull_request', labeled('bug')],
  ["the label on a fork's PR", 'no job', 'pull_request', labeled('babysit', 'outsider/widgets')],
  ['a command', 'babysit-sweep-7', 'issue_comment', comment('Thanks.\r\n/Babysit retry')],
  ['another comment', 'no job', 'issue_comment', comment('Thanks.')],
  ['a command on an issue', 'no job', 'issue_comment', comment('/babysit retry', {})],
])('babysit.yml, on %s: %s', async (_, group, event, payload) => {
  expect(await groupOf('babysit.yml', event, payload)).toBe(group);
});

test.each([
  ["a PR's CI", 'babysit-pr-7', 'workflow_run', runOf(7)],
  ["the base's CI", 'no job', 'workflow_run', runOf()],
  ['a dispatch', 'babysit-pr-7', 'workflow_dispatch', { inputs: { pr: '7' } }],
])('single-job.yml, on %s: %s', async (_, group, event, payload) => {
  expect(await groupOf('single-job.yml', event, payload)).toBe(group);
});

test.each([
  ['the schedule', 'babysit-handoff', 'schedule', {}],
  ['another label', 'no job', 'issues', { label: { name: 'bug' } }],
])('handoff.yml, on %s: %s', async (_, group, event, payload) => {
  expect(await groupOf('handoff.yml', event, payload)).toBe(group);
});
