import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { createAgent } from '../../../src/work/agents/create-agent.js';
import { serveOnLoopback } from '../sandbox/loopback.js';
import { makeRunner, plant } from '../sandbox/runner.js';

async function ask(runner, name, key: string | null = 'made-up-key') {
  const { hostEnv, log } = runner;
  const sandbox = await runner.open({ isolate: false });
  const options = { name, key, command: null, model: null, timeoutMinutes: 1 };
  const agent = createAgent({ ...options, sandbox, hostEnv, log });
  return agent.call({ brief: {}, prompt: 'Fix it.', schema: {}, readOnly: false });
}

async function withEmptyRegistry() {
  const runner = makeRunner();
  const registry = await serveOnLoopback((_, response) => response.writeHead(404).end('{}'));
  runner.hostEnv.npm_config_registry = registry.url;
  return runner;
}

test.each([null, ' \n', 'two words', 'sk–dash'])('the key %j installs nothing', async (key) => {
  const runner = await withEmptyRegistry();
  expect(await ask(runner, 'claude', key)).toMatchObject({
    outcome: 'bad-key',
    detail: expect.stringContaining('agent-key'),
  });
  expect(runner.logged).toEqual([]);
});

test('a failed install is an outage', async () => {
  expect(await ask(await withEmptyRegistry(), 'codex')).toMatchObject({
    outcome: 'outage',
    detail: expect.stringMatching(/^Could not install @openai\/codex@.*404/s),
  });
});

test.each(['claude', 'codex', 'copilot'])(
  'a %s on PATH is used, and its crash told',
  async (name) => {
    const runner = await withEmptyRegistry();
    plant(join(runner.bin, name), '#!/bin/sh\necho unknown option >&2; exit 2');
    expect(await ask(runner, name)).toEqual({
      outcome: 'crashed',
      detail: 'The agent exited with code 2. unknown option',
      usage: { tokens: 0, dollars: null },
    });
  },
);

test.each([
  [{ errorType: 'authentication' }, 'bad-key'],
  [{ errorType: 'rate_limit' }, 'rate-limit'],
  [{ errorType: 'query', statusCode: 503 }, 'outage'],
])('Copilot logs in by itself, so its own error %j decides', async (data, outcome) => {
  const runner = await withEmptyRegistry();
  const event = JSON.stringify({ type: 'session.error', data: { ...data, message: 'No KEY' } });
  const script = `#!/bin/sh\necho '${event}' | sed "s/KEY/$COPILOT_GITHUB_TOKEN/"; exit 1`;
  plant(join(runner.bin, 'copilot'), script);
  expect(await ask(runner, 'copilot')).toMatchObject({
    outcome,
    detail: expect.stringContaining('No ***'),
  });
});

const usage = {
  input_tokens: 1,
  cache_creation_input_tokens: 20,
  cache_read_input_tokens: 9000,
  output_tokens: 300,
};
const perModel = {
  inputTokens: 5,
  cacheCreationInputTokens: 20,
  cacheReadInputTokens: 9000,
  outputTokens: 300,
};

test.each([
  [{ usage }, 'answered', 321],
  [{ usage, modelUsage: { large: perModel, small: perModel } }, 'answered', 650],
  [{ usage, is_error: true, api_error_status: 403 }, 'bad-key', 321],
])('where Claude bypasses the relay, its report %j counts', async (fields, outcome, tokens) => {
  const runner = await withEmptyRegistry();
  const report = {
    type: 'result',
    subtype: 'success',
    is_error: false,
    result: '{}',
    total_cost_usd: 1,
  };
  plant(
    join(runner.bin, 'claude'),
    `#!/bin/sh\necho '${JSON.stringify({ ...report, ...fields })}'`,
  );
  expect(await ask(runner, 'claude')).toMatchObject({ outcome, usage: { tokens, dollars: 1 } });
});
