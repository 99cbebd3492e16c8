import { expect, test } from '@jest/globals';
import { pinnedCli } from '../agents/pinned-clis.js';
import { MODELS, startScriptedModel, TOKENS_PER_TURN } from '../agents/scripted-model.js';
import { FILE, REPAIRED, repairTurns, WRONG_RATE } from '../agents/wrong-rate.js';
import { connect } from '../github-sim/test-setup.js';
import { act, WITHOUT_APP } from './act.js';
import { read } from './workflows.js';

const KEY = 'made-up-key-0123456789';
const event = { name: 'schedule' };
const example = (name: string) => read(`examples/agents/${name}.yml`);

test.each([
  ['claude', 'ANTHROPIC_API_KEY'],
  ['codex', 'OPENAI_API_KEY'],
  ['copilot', 'COPILOT_GITHUB_TOKEN'],
] as const)('%s.yml repairs a PR', async (name, secret) => {
  const files = { '.github/babysit-pr.yml': `agent-model: ${MODELS[name]}\n` };
  const { sim } = await connect({ repo: { files }, prs: [WRONG_RATE] });
  const model = await startScriptedModel(repairTurns());
  const { jobs } = await act(sim, example(name), {
    event,
    secrets: { [secret]: KEY },
    env: model.env,
    programs: pinnedCli(name),
  }).finally(model.close);

  expect(jobs['advance #1']).toMatchObject({ job: 'success', status: 'pending' });
  expect(sim.files()[FILE]).toBe(REPAIRED);
  expect(model.requests.map(({ key }) => key)).toEqual(Array(2).fill(KEY));
});

test("command.yml repairs a PR with the default branch's agent.mjs, not the PR's", async () => {
  const script = '.github/agent.mjs';
  const { sim } = await connect({
    repo: { files: { [script]: read('examples/agents/agent.mjs') } },
    prs: [{ ...WRONG_RATE, files: { ...WRONG_RATE.files, [script]: 'process.exit(1);\n' } }],
  });
  const model = await startScriptedModel(repairTurns((input) => ({ tool: 'verdict', input })));
  const { jobs } = await act(sim, example('command'), {
    event,
    secrets: { MODEL_KEY: KEY },
    vars: {
      MODEL_URL: `${model.url}/v1`,
      MODEL_HOST: `localhost:${new URL(model.url).port}`,
      MODEL_NAME: 'scripted',
    },
  }).finally(model.close);

  expect(jobs['advance #1']).toMatchObject({ job: 'success', status: 'pending' });
  expect(sim.files()[FILE]).toBe(REPAIRED);
  expect(model.requests).toMatchObject(Array(2).fill({ key: KEY, body: { model: 'scripted' } }));
  expect(JSON.parse(jobs['advance #1'].result).cost.tokens).toBe(2 * TOKENS_PER_TURN);
});

test('copilot-cloud.yml asks the cloud agent, and pushes nothing', async () => {
  const { sim } = await connect({ prs: [WRONG_RATE] });
  const user = sim.client('user');
  const secrets = { BABYSIT_USER_TOKEN: user.token };
  const { jobs } = await act(sim, example('copilot-cloud'), { event, secrets });

  expect(jobs['advance #1']).toMatchObject({ job: 'success', status: 'pending' });
  expect(user.writes.filter(({ body }) => /^@copilot /m.test(body))).toHaveLength(1);
  expect(sim.files()[FILE]).toBe(WRONG_RATE.files[FILE]);
});

test.each(['claude', 'copilot', 'copilot-cloud'])(
  '%s.yml works in shadow mode before any secret is stored',
  async (name) => {
    const files = { '.github/babysit-pr.yml': 'mode: shadow\n' };
    const { sim } = await connect({ repo: { files }, prs: [WRONG_RATE] });
    const programs = name === 'copilot-cloud' ? undefined : pinnedCli(name);
    const { jobs } = await act(sim, example(name), { event, programs, ...WITHOUT_APP });

    expect(jobs['advance #1']).toMatchObject({ job: 'success', status: 'needs-human' });
    expect(sim.writes).toEqual([]);
  },
);
