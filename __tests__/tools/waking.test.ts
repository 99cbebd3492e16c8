import { afterEach, describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { repairWorkflow } from '../../src/cli/init/repair-workflow.js';
import { scheduleFor } from '../../src/cli/init/schedule.js';
import { standardWorkflow } from '../../src/cli/init/workflow.js';
import { REPAIR_WORKFLOW } from '../../src/model/job.js';
import { fromSource } from '../action/from-source.js';
import { deliver } from '../bench/deliver.js';
import { simulate, type Simulation } from '../github-sim/driver/simulation.js';
import { announceEnd } from '../github-sim/world/events.js';
import { runsOn, setJobs } from '../github-sim/world/runs.js';

const [SMALL, LARGE] = ['ubuntu-slim', 'ubuntu-latest'];
const SCHEDULE = { name: 'schedule' };
const schedule = scheduleFor({ isPrivate: true });
const workflow = parse(
  standardWorkflow({
    ci: ['CI'],
    outsideCi: ['circleci'],
    agent: 'none',
    toolchain: '',
    schedule,
  }),
);

let sim: Simulation;
const start = async (world) => (sim = await simulate(world, fromSource));
afterEach(() => sim.stop());

/** The runner and the status of each advance that an event leads to. */
async function advancesAfter(event) {
  const started = await deliver(sim, workflow, event);
  return started
    .filter(({ job }) => job === 'advance')
    .map(({ runner, run }) => [runner, run.outputs.status]);
}

function end(name: string, result = 'success') {
  const run = runsOn(sim.world, sim.pull().headSha).find(({ workflow }) => workflow.name === name)!;
  setJobs(sim.world, run, { test: { result } });
  return announceEnd(sim.world, run);
}

describe('the runner of an advance', () => {
  const red = {
    files: { 'src/tax.js': 'const rate = 19;\n' },
    runs: [{ jobs: { test: { result: 'failure', log: 'FAIL src/tax.test.js\n  ● rate' } } }],
  };
  const agent = [{ files: { 'src/tax.js': 'const rate = 20;\n' }, note: 'Use 20.' }];
  const inputs = { 'verify-command': 'true', 'max-fix-attempts': '1' };

  test('is large for a repair, and small while CI runs and once it has passed', async () => {
    await start({ prs: [{ runs: [{ jobs: { test: 'in_progress' } }] }], agent, inputs });
    expect(await advancesAfter(SCHEDULE)).toEqual([[SMALL, 'pending']]);
    sim.apply({ ci: red.runs[0].jobs });
    expect(await advancesAfter(SCHEDULE)).toEqual([[LARGE, 'pending']]);
    expect(sim.briefs).toHaveLength(1);
    expect(await advancesAfter(end('CI'))).toEqual([[SMALL, 'ready']]);
  });

  test('is large when a model has a post to read', async () => {
    const reviews = [{ by: 'reviewer', state: 'APPROVED', body: 'The cache has grown on me.' }];
    await start({ prs: [{ reviews }], agent });
    expect((await advancesAfter(SCHEDULE))[0][0]).toBe(LARGE);
    expect(sim.readings).toHaveLength(1);
  });

  test('is large for a PR that a person names, since no later sweep lists it', async () => {
    await start({ prs: [{ labels: [] }] });
    const named = { name: 'workflow_dispatch', payload: { inputs: { pr: '1' } } };
    expect(await advancesAfter(named)).toEqual([[LARGE, 'ready']]);
  });

  test('is small where another job does the work, which it starts all the same', async () => {
    const files = {
      '.github/babysit-pr.yml': 'repair-job: separate\n',
      [REPAIR_WORKFLOW]: repairWorkflow({ agent: 'none', toolchain: '', schedule }),
    };
    await start({ repo: { files }, prs: [red], agent, inputs });
    expect(await advancesAfter(SCHEDULE)).toEqual([[SMALL, 'pending']]);
    expect(sim.world.runs.map(({ workflow }) => workflow.path)).toContain(REPAIR_WORKFLOW);
  });

  test('is large after an advance that left no receipt', async () => {
    await start({});
    expect((await sim.sweep()).outputs).toMatchObject({ prs: '[1]', 'may-run-code': '[]' });
    expect(await advancesAfter(SCHEDULE)).toEqual([[LARGE, 'ready']]);
  });

  test.each(['live', 'shadow'])(
    'is large after a small one has found work, which asks nothing and spends nothing: %s',
    async (mode) => {
      await start({ prs: [red], agent, inputs: { ...inputs, mode } });
      const small = await sim.advance({ inputs: { 'may-run-code': 'false' } });
      expect(small).toMatchObject({ exit: 0, agent_calls: 0, outputs: { status: 'pending' } });
      expect(JSON.parse(small.outputs.result).questions).toEqual([]);
      expect(small.log).not.toContain('Running:');
      expect(await advancesAfter(SCHEDULE)).toEqual([[LARGE, 'pending']]);
      expect(sim.briefs).toHaveLength(1);
    },
  );

  test('is large at the second try for work that only its own inputs call for', async () => {
    const reviews = [{ by: 'reviewer', state: 'APPROVED', body: 'The cache has grown on me.' }];
    await start({ prs: [{ reviews }], agent });
    const sweep = async () => (await sim.sweep({ inputs: { agent: 'none' } })).outputs;
    expect(await sweep()).toMatchObject({ prs: '[1]', 'may-run-code': '[]' });
    const small = await sim.advance({ inputs: { 'may-run-code': 'false' } });
    expect(small).toMatchObject({ read_calls: 0, outputs: { status: 'pending' } });
    expect(await sweep()).toMatchObject({ prs: '[1]', 'may-run-code': '[1]' });
  });
});

describe('the end of a run', () => {
  test.each([
    ['app', [[SMALL, 'ready']], []],
    ['workflow', [], [[SMALL, 'ready']]],
  ])("that the %s's token reran is noticed", async (token, atOnce, bySchedule) => {
    await start({ token, prs: [{ runs: [{ jobs: { test: 'cancelled' } }] }] });
    await advancesAfter(SCHEDULE);
    expect(sim.writes.map(({ kind }) => kind)).toContain('rerun');
    expect(await advancesAfter(end('CI'))).toEqual(atOnce);
    expect(await advancesAfter(SCHEDULE)).toEqual(bySchedule);
  });

  test("of Copilot's review is noticed only by the schedule", async () => {
    await start({ prs: [{ runs: [{}, { workflow: 'Copilot', jobs: { test: 'in_progress' } }] }] });
    expect(await advancesAfter(SCHEDULE)).toEqual([[SMALL, 'pending']]);
    const body =
      'Copilot reviewed 1 out of 1 changed files in this pull request and generated no comments.';
    sim.apply({ add: { reviews: [{ by: 'copilot', body }] } });
    expect(await advancesAfter(end('Copilot'))).toEqual([]);
    expect(await advancesAfter(SCHEDULE)).toEqual([[SMALL, 'ready']]);
  });

  test.each([
    ['circleci-checks', [[SMALL, 'ready']]],
    ['netlify', []],
  ])('of the App %s wakes it only if that is CI', async (app, advances) => {
    await start({ prs: [{ runs: [{ app, jobs: { test: 'in_progress' } }] }] });
    await advancesAfter(SCHEDULE);
    expect(await advancesAfter(end(app))).toEqual(advances);
  });
});
