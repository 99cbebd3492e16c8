import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { scheduleFor } from '../../src/cli/init/schedule.js';
import { standardWorkflow } from '../../src/cli/init/workflow.js';
import { toolchainYaml } from '../../src/cli/project/toolchain.js';
import { connect } from '../github-sim/test-setup.js';
import { roles } from '../github-sim/world/accounts.js';
import { act, GRANTED, WITHOUT_APP } from './act.js';
import { run } from './programs.js';
import { read, readYaml } from './workflows.js';

const SETTINGS = '.github/babysit-pr.yml';
const SUGGESTED = { threads: [{ by: 'reviewer', body: '```suggestion\nconst b = 2;\n```' }] };
const APPLYING = { files: { [SETTINGS]: 'apply-suggestions: writers\n' } };
const schedule = { event: { name: 'schedule' } };
const ciEnded = (number) => ({
  event: { name: 'workflow_run', payload: { workflow_run: { pull_requests: [{ number }] } } },
});
const dispatch = (pr) => ({ event: { name: 'workflow_dispatch', payload: { inputs: { pr } } } });
const kinds = (writes) => writes.map(({ kind }) => kind).sort();
const ended = (outputs) => expect.objectContaining({ job: 'success', ...outputs });

test('act runs actions on the Node that action.yml names', async () => {
  const { stdout } = await run('node', ['-p', 'parseInt(process.versions.node)']);
  expect(read('action.yml')).toContain(`using: node${stdout}`);
});

describe.each(['examples/babysit.yml', '__tests__/released/babysit.yml'])('%s', (path) => {
  const workflow = read(path);

  test('fans out over the PRs that are due, rests, and goes on when CI ends', async () => {
    const { sim } = await connect({ repo: APPLYING, prs: [{}, SUGGESTED, { labels: [] }] });
    expect((await act(sim, workflow, schedule)).jobs).toEqual({
      sweep: ended({ prs: '[2,1]' }),
      'advance #1': ended({ status: 'ready' }),
      'advance #2': ended({ status: 'pending', 'head-sha': sim.pull(2).headSha }),
    });
    expect(sim.files(2)['src/feature-2.js']).toMatch(/^const b = 2;\n/);
    expect(kinds(sim.writes)).toEqual(['comment', 'comment', 'push', 'reply']);
    expect(sim.pull(1).comments).toMatchObject([{ author: roles.app }]);

    expect((await act(sim, workflow, schedule)).jobs).toEqual({ sweep: ended({ prs: '[]' }) });

    sim.apply({ ci: { test: 'success' }, pr: 2 });
    const { jobs, log } = await act(sim, workflow, ciEnded(2));
    expect(jobs).toEqual({
      sweep: ended({ prs: '[2]' }),
      'advance #2': ended({ status: 'ready' }),
    });
    // Only the first run's journal knows this.
    expect(log).toMatch(/What was done[^]*push “fix: apply 1 review suggestion to /);
  }, 300_000);

  test('advances a PR that is named by hand, though it has no label', async () => {
    const { sim } = await connect({ prs: [{}, { labels: [] }] });
    expect((await act(sim, workflow, dispatch('#2'))).jobs).toEqual({
      sweep: ended({ prs: '[2]' }),
      'advance #2': ended({ status: 'ready' }),
    });
  });

  test('starts no advance after a failed sweep', async () => {
    const { sim } = await connect({ repo: { files: { [SETTINGS]: 'mode: shadwo\n' } } });
    const { jobs, log } = await act(sim, workflow, schedule);
    expect(jobs).toEqual({ sweep: { job: 'failure' } });
    expect(log).toContain('Did you mean shadow?');
  });

  test('writes nothing with the first settings file', async () => {
    const files = { [SETTINGS]: read('examples/settings/1-shadow.yml') };
    const { sim } = await connect({ repo: { files }, prs: [{ labels: [] }] });
    const { jobs, log } = await act(sim, workflow, schedule);
    expect(jobs['advance #1']).toEqual(ended({ status: 'ready' }));
    expect(log).toContain('What live mode would have written');
    expect(sim.writes).toEqual([]);
  });
});

test('only a PR that may run code gets the toolchain, and a step that fails stops nothing', async () => {
  const step = { run: 'echo "tools=tried" >> "$GITHUB_OUTPUT"; exit 1' };
  const workflow = standardWorkflow({
    ci: ['CI'],
    agent: 'none',
    toolchain: toolchainYaml([{ tool: 'A tool', source: 'a file', step }]),
    schedule: scheduleFor({ isPrivate: true }),
  });
  const { sim } = await connect({ repo: APPLYING, prs: [{}, SUGGESTED] });
  const { jobs } = await act(sim, workflow, schedule);
  expect(jobs).toEqual({
    sweep: ended({ prs: '[2,1]', 'may-run-code': '[2]' }),
    'advance #1': ended({ status: 'ready' }),
    'advance #2': ended({ status: 'pending', tools: 'tried' }),
  });
  expect(jobs['advance #1'].tools).toBeUndefined();
  expect(kinds(sim.writes)).toContain('push');
});

describe('babysit.yml without an App', () => {
  const workflow = read('examples/babysit.yml');

  test('shows in shadow mode what it would write', async () => {
    const files = { [SETTINGS]: 'mode: shadow\napply-suggestions: writers\n' };
    const { sim } = await connect({ repo: { files }, prs: [SUGGESTED] });
    const { jobs, log } = await act(sim, workflow, { ...schedule, ...WITHOUT_APP });
    expect(jobs['advance #1']).toEqual(ended({ status: 'pending' }));
    expect(log).toMatch(/What live mode would have written[^]*apply 1 review suggestion/);
    expect(sim.writes).toEqual([]);
  });

  test("pushes and comments with the workflow's token", async () => {
    const { sim } = await connect({ repo: APPLYING, prs: [SUGGESTED] });
    const { jobs } = await act(sim, workflow, { ...schedule, ...WITHOUT_APP });
    expect(jobs['advance #1']).toEqual(ended({}));
    expect(kinds(sim.writes)).toEqual(['comment', 'push', 'reply']);
    expect(sim.pull(1).comments).toMatchObject([{ author: roles.workflow }]);
  });

  test('gives that token what the App would have', () => {
    expect(readYaml('examples/babysit.yml').jobs.advance.permissions).toEqual(GRANTED);
  });
});

describe('single-job.yml', () => {
  const workflow = read('examples/single-job.yml');

  test('pushes, resolves and reruns with the permissions that it asks for', async () => {
    const threads = [{ ...SUGGESTED.threads[0], by: 'copilot' }];
    const { sim } = await connect({
      repo: { files: { [SETTINGS]: 'apply-suggestions: copilot\n' } },
      prs: [{ threads }, { runs: [{ jobs: { test: 'cancelled' } }], statuses: { cla: 'success' } }],
    });
    for (const trigger of [ciEnded(1), dispatch('2')]) {
      const { jobs } = await act(sim, workflow, trigger);
      expect(jobs).toEqual({ advance: ended({ status: 'pending' }) });
    }
    expect(kinds(sim.writes)).toEqual(expect.arrayContaining(['push', 'resolve', 'rerun']));
  });

  test('asks for what the other examples expect of the App', () => {
    const asked = [...workflow.matchAll(/permission-(\S+): (\w+)/g)].map((line) => line.slice(1));
    expect(Object.fromEntries(asked)).toEqual(GRANTED);
  });
});

describe('report-only.yml', () => {
  const workflow = read('examples/report-only.yml');
  const prs = [{ statuses: { cla: 'success' } }, { runs: [{ jobs: { test: 'failure' } }] }];

  test('ranks the PRs with read permissions alone', async () => {
    const { sim } = await connect({ prs });
    const { jobs, log } = await act(sim, workflow, schedule);
    expect(JSON.parse(jobs.report.result).prs).toMatchObject([{ number: 2 }, { number: 1 }]);
    expect(log).toContain('## Red CI (1)');
    expect(sim.writes).toEqual([]);
  });

  test('fails without one of them, and names it', async () => {
    const { sim } = await connect({ prs });
    const { jobs, log } = await act(sim, workflow.replace('checks: read', ''), schedule);
    expect(jobs).toEqual({ report: { job: 'failure' } });
    expect(log).toContain('"checks: read"');
  });
});

test('handoff.yml gives an accepted issue to the cloud agent', async () => {
  const { sim } = await connect({ prs: [], issues: [{ labels: ['accepted'] }, {}] });
  const { jobs } = await act(sim, read('examples/handoff.yml'), {
    event: { name: 'issues', payload: { action: 'labeled', label: { name: 'accepted' } } },
    secrets: { BABYSIT_USER_TOKEN: sim.client('user').token },
  });
  expect(JSON.parse(jobs.handoff.result).issues).toMatchObject([{ issue: 1, outcome: 'assigned' }]);
});

test('babysit-repair.yml works on an approved fork, and wakes the advance that pushes', async () => {
  const files = { [SETTINGS]: 'apply-suggestions: writers\nforks: approved\n' };
  const approval = { by: 'maintainer', state: 'APPROVED', body: '' };
  const pr = { ...SUGGESTED, fork: true, author: 'outsider', reviews: [approval] };
  const { sim } = await connect({ repo: { files }, prs: [pr] });
  const standard = read('examples/babysit.yml');
  expect((await act(sim, standard, schedule)).jobs['advance #1']).toEqual(
    ended({ status: 'pending' }),
  );

  const job = sim.repairJob();
  const repairing = read('examples/babysit-repair.yml');
  // act has one token for both jobs.
  job.client.permissions = { ...job.client.permissions, ...parse(repairing).jobs.wake.permissions };
  const event = { name: 'workflow_dispatch' };
  const { jobs } = await act(sim, repairing, { event, job, secrets: { ANTHROPIC_API_KEY: '' } });
  expect(jobs).toEqual({ repair: ended({ status: 'success' }), wake: ended({}) });
  expect(job.client.writes).toEqual([{ kind: 'other', body: 'dispatch babysit.yml' }]);

  await act(sim, standard, dispatch(sim.world.runs.at(-1)!.inputs!.pr));
  expect(sim.files()['src/feature-1.js']).toMatch(/^const b = 2;\n/);
}, 300_000);
