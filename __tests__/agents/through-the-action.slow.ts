import { expect, test } from '@jest/globals';
import { inheritedEnvironment } from '../../src/work/sandbox/environment.js';
import { simulate } from '../github-sim/driver/simulation.js';
import { describeIsolated, makeRunner } from '../work/sandbox/runner.js';
import { DRIVERS, pinnedCli, type CliName } from './pinned-clis.js';
import { MODELS, startScriptedModel, TOKENS_PER_TURN } from './scripted-model.js';
import { FILE, REPAIRED, repairTurns, WRONG_RATE } from './wrong-rate.js';

const KEY = 'made-up-key-0123456789';
/** The PR's own registry must have no say in what is installed. */
const NPMRC = { '.npmrc': 'registry=http://127.0.0.1:1\n' };

/** How this machine reaches npm, without any login. */
function registryAccess() {
  const inherited = Object.entries(inheritedEnvironment(process.env));
  return Object.fromEntries(inherited.filter(([name]) => /cert|proxy|registry/i.test(name)));
}

/** Advances a failing PR, expects it repaired, and returns the run and the model's requests. */
async function repair(name: CliName, turns: ReturnType<typeof repairTurns>, env: object) {
  const model = await startScriptedModel(turns);
  const sim = await simulate({
    prs: [{ ...WRONG_RATE, files: { ...WRONG_RATE.files, ...NPMRC } }],
    inputs: {
      agent: name,
      'agent-key': KEY,
      'agent-model': MODELS[name],
      'verify-command': `grep 20 ${FILE} || { echo Still not twenty; false; }`,
      sandbox: 'true',
    },
  });
  try {
    const before = sim.files();
    const run = await sim.advance({ env: { ...model.env, ...env } });
    expect(run).toMatchObject({ exit: 0, outputs: { status: 'pending' } });
    expect(run.files).toEqual({ ...before, [FILE]: REPAIRED });
    expect(run.writes.map(({ kind }) => kind)).toEqual(['push', 'comment']);
    expect(JSON.parse(run.outputs.result).cost.tokens).toBe(turns.length * TOKENS_PER_TURN);
    expect(model.requests.map(({ key }) => key)).toEqual(turns.map(() => KEY));

    const told = model.requests.map(({ body }) => JSON.stringify(body));
    expect(told[0]).toContain('Received: 19');
    expect(told.join()).not.toContain(run.token);
    expect(JSON.stringify([run.text, run.outputs, run.writes])).not.toContain(KEY);
    return { run, told };
  } finally {
    model.close();
    sim.stop();
  }
}

describeIsolated('the built action repairs a PR', () => {
  test.each(['codex', 'copilot'] as const)('with the %s on PATH', async (name) => {
    const PATH = `${makeRunner().bin}:${pinnedCli(name)}`;
    const { run } = await repair(name, repairTurns(), { PATH });
    expect(run.log).not.toContain('Installing');
  });

  // Of the three, only its install has a second step.
  test('with a claude that is installed on first need, once for two calls', async () => {
    const [, verdict] = repairTurns();
    const turns = [{ shell: `sed -i s/19/21/ ${FILE}` }, verdict, ...repairTurns()];
    const env = { ...registryAccess(), PATH: makeRunner().bin };
    const { run, told } = await repair('claude', turns, env);

    const { release } = DRIVERS.claude;
    expect(run.log.match(/^Installing .*/gm)).toEqual([
      `Installing ${release.package}@${release.version}.`,
    ]);
    expect(told[2]).toContain('Still not twenty');
  }, 600_000);
});
