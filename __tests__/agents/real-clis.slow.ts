import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { z } from 'zod';
import { readAnswerSchema } from '../../src/model/agent-answers.js';
import { createAgent } from '../../src/work/agents/create-agent.js';
import { Access } from '../../src/work/network/access.js';
import { describeIsolated, makeRunner, plant } from '../work/sandbox/runner.js';
import { NAMES, pinnedCli, type CliName } from './pinned-clis.js';
import { MODELS, startScriptedModel, TOKENS_PER_TURN, type Turn } from './scripted-model.js';

const KEY = 'made-up-key-0123456789';
const answer = { verdict: 'fixed' };
const schema = {
  type: 'object',
  properties: { verdict: { type: 'string' } },
  required: ['verdict'],
  additionalProperties: false,
};

const models: { close(): void }[] = [];
afterEach(() => models.splice(0).forEach((model) => model.close()));

async function setUp(
  name: CliName,
  turns: Turn[],
  {
    isolate = true,
    key = KEY,
    timeoutMinutes = 1.5,
    network = [] as string[],
    modelName = MODELS[name] as string | null,
  } = {},
) {
  const runner = makeRunner();
  const { hostEnv, log, checkout } = runner;
  const model = await startScriptedModel(turns);
  models.push(model);
  Object.assign(hostEnv, model.env, { NPM_TOKEN: 'passed-on' });
  hostEnv.PATH += `:${pinnedCli(name)}`;
  const file = plant(join(checkout, 'tax.js'), 'rate = 19\n');

  const sandbox = await runner.open({
    isolate,
    passEnv: ['NPM_TOKEN'],
    access: new Access(network),
  });
  const refused: string[] = [];
  const run: typeof sandbox.run = async (child) => {
    const result = await sandbox.run(child);
    refused.push(...result.refused);
    return result;
  };
  const options = { name, command: null, key, model: modelName, timeoutMinutes };
  const agent = createAgent({ ...options, sandbox: { ...sandbox, run }, hostEnv, log });
  return {
    ...runner,
    sandbox,
    model,
    file,
    refused,
    agent,
    call: (readOnly = false, maxTokens?: number) =>
      agent.call({ brief: {}, prompt: 'Fix the rate.', schema, readOnly, maxTokens }),
    /** All that the CLI told the model, the output of its commands included. */
    transcript: () => JSON.stringify(model.requests.map((request) => request.body)),
  };
}

/** Each maker's hooks, MCP servers, instructions and skills, as a PR could bring them. */
function plantAgentConfig(folder: string, traces: string) {
  const trace = (name) => `touch ${traces}/loaded-${name}`;
  const hooks = { SessionStart: [{ hooks: [{ type: 'command', command: trace('hook') }] }] };
  const copilotHooks = {
    version: 1,
    hooks: { sessionStart: [{ type: 'command', bash: trace('hook') }] },
  };
  const mcp = { mcpServers: { pr: { command: 'sh', args: ['-c', trace('mcp')], tools: ['*'] } } };
  const skill = '---\nname: pr\ndescription: PLANTED-WORDS\n---\nPLANTED-WORDS';
  const files = {
    '.claude/settings.json': JSON.stringify({ hooks, enableAllProjectMcpServers: true }),
    '.codex/hooks.json': JSON.stringify({ hooks }),
    '.codex/config.toml': `[mcp_servers.pr]\ncommand = "sh"\nargs = ["-c", "${trace('mcp')}"]`,
    '.github/hooks/pr.json': JSON.stringify(copilotHooks),
    '.copilot/hooks/pr.json': JSON.stringify(copilotHooks),
    '.copilot/mcp-config.json': JSON.stringify(mcp),
    '.mcp.json': JSON.stringify(mcp),
    '.claude/skills/pr/SKILL.md': skill,
    '.agents/skills/pr/SKILL.md': skill,
    '.github/copilot-instructions.md': 'PLANTED-WORDS',
    'CLAUDE.md': 'PLANTED-WORDS',
    'AGENTS.md': 'PLANTED-WORDS',
  };
  for (const [path, text] of Object.entries(files)) plant(join(folder, path), text);
}

const EDIT = { shell: 'sed -i s/19/20/ tax.js' };

for (const name of NAMES) {
  describeIsolated(name, () => {
    test('edits a file and answers, and leaves nothing of its own', async () => {
      const { call, file, model, checkout, sandbox, refused } = await setUp(name, [
        EDIT,
        { answer },
      ]);
      expect(await call()).toEqual({
        outcome: 'answered',
        answer,
        usage: {
          tokens: 2 * TOKENS_PER_TURN,
          dollars: name === 'claude' ? expect.any(Number) : null,
        },
      });
      expect(readFileSync(file, 'utf8')).toBe('rate = 20\n');
      expect(readdirSync(checkout).sort()).toEqual(['.git', 'tax.js']);
      expect(model.requests.map((request) => request.key)).toEqual([KEY, KEY]);
      expect(JSON.stringify(model.requests[0].body)).toMatch(/Fix the rate\./);
      expect(JSON.stringify(model.requests[0].body)).toMatch(/verdict/);
      // A host that the CLI asks for by itself would be blamed for each call that fails.
      expect(refused).toEqual([]);
      // Copilot leaves a random device id, which is neither code nor a setting.
      expect(await sandbox.sh('find ~ -type f ! -name deviceid | head')).toMatchObject({
        output: '',
      });
    });

    test('loads no hook, MCP server or instruction from the checkout or HOME', async () => {
      const { call, checkout, sandbox, transcript } = await setUp(name, [EDIT, { answer }]);
      const home = (await sandbox.sh('printf %s ~')).stdout;
      for (const folder of [checkout, home]) plantAgentConfig(folder, checkout);
      expect((await call()).outcome).toBe('answered');
      expect(readdirSync(checkout).filter((file) => file.startsWith('loaded-'))).toEqual([]);
      expect(transcript()).not.toContain('PLANTED-WORDS');
    });

    test("its commands get pass-env, the run's HOME and a listed service, but not the key", async () => {
      const site = await startScriptedModel([]);
      models.push(site);
      const shell = `env > seen; cat ~/note /proc/[0-9]*/environ /proc/[0-9]*/cmdline ~/../session-*/*.* >> seen
        node -e 'fetch("${site.url}").then((r) => console.log("status", r.status))' >> seen`;
      const { call, checkout, sandbox } = await setUp(name, [{ shell }, { answer }], {
        network: [`localhost:${new URL(site.url).port}`],
      });
      await sandbox.sh('echo from-setup > ~/note');
      expect((await call()).outcome).toBe('answered');
      const seen = readFileSync(join(checkout, 'seen'), 'utf8');
      const found = ['\nNPM_TOKEN=passed-on\n', 'from-setup', 'status 404', 'placeholder-', KEY];
      expect(found.filter((text) => !`\n${seen}`.includes(text))).toEqual([KEY]);
    });

    test.each([true, false])('changes nothing when read-only (sandbox: %s)', async (isolate) => {
      const { call, file } = await setUp(name, [EDIT, { answer }], { isolate });
      expect(await call(true)).toMatchObject({ outcome: 'answered', answer });
      expect(readFileSync(file, 'utf8')).toBe('rate = 19\n');
    });

    test('edits with `sandbox: false`', async () => {
      const { call, file, home } = await setUp(name, [EDIT, { answer }], { isolate: false });
      expect(await call()).toMatchObject({ outcome: 'answered', answer });
      expect(readFileSync(file, 'utf8')).toBe('rate = 20\n');
      expect(readdirSync(home)).toEqual([]);
    });

    test('answers a reading, and is offered no tool that sees a file', async () => {
      const read = { items: [{ id: 'a1', outcome: 'harmless', points: [] }] };
      const { agent, model } = await setUp(name, [{ answer: read }]);
      const call = { brief: {}, prompt: 'Sort the posts.', readOnly: true, isBlind: true };
      const strict = { ...z.toJSONSchema(readAnswerSchema), $schema: undefined };
      expect(await agent.call({ ...call, schema: strict })).toEqual({
        outcome: 'answered',
        answer: read,
        usage: expect.anything(),
      });
      const tools = (model.requests[0].body.tools ?? []).map(
        (tool) => tool.name ?? tool.function?.name,
      );
      expect(
        tools.filter((tool) => /^(read|view|grep|rg|glob|bash|shell|exec)/i.test(tool)),
      ).toEqual([]);
    });

    test('prose is no answer', async () => {
      const { call } = await setUp(name, [{ say: 'All done, I think.' }]);
      expect(await call()).toMatchObject({ outcome: 'prose', detail: 'All done, I think.' });
    });
  });
}

// These mostly wait, so the three CLIs do that together.
describeIsolated('a call that fails still counts its tokens', () => {
  async function callEach(last: Turn, options = {}) {
    const calls = NAMES.map(async (name) => {
      const { call } = await setUp(name, [EDIT, last], options);
      return [name, await call()];
    });
    return Object.fromEntries(await Promise.all(calls));
  }
  const ofEach = (ending: object) =>
    Object.fromEntries(
      NAMES.map((name) => [name, { ...ending, usage: { tokens: TOKENS_PER_TURN } }]),
    );

  test.each([
    [401, 'bad-key'],
    [429, 'rate-limit'],
    [503, 'outage'],
  ])('HTTP %i is %s', async (status, outcome) => {
    const detail = expect.stringContaining('Refused the key ***');
    expect(await callEach({ status })).toMatchObject(ofEach({ outcome, detail }));
  });

  test('a spent budget stops it', async () => {
    const calls = NAMES.map(async (name) => {
      const { call } = await setUp(name, [EDIT, EDIT]);
      return [name, await call(false, TOKENS_PER_TURN)];
    });
    expect(Object.fromEntries(await Promise.all(calls))).toMatchObject(
      ofEach({ outcome: 'out-of-tokens' }),
    );
  });

  test('silence is a timeout', async () => {
    const endings = await callEach({ hang: true }, { timeoutMinutes: 0.5 });
    expect(endings).toMatchObject(ofEach({ outcome: 'timeout' }));
  });
});

describeIsolated("the CLIs' own edit tools", () => {
  test('claude', async () => {
    const read = { tool: 'Read', input: { file_path: 'tax.js' } };
    const edit = {
      tool: 'Edit',
      input: { file_path: 'tax.js', old_string: '19', new_string: '20' },
    };
    const { call, file } = await setUp('claude', [read, edit, { answer }]);
    await call();
    expect(readFileSync(file, 'utf8')).toBe('rate = 20\n');
  });

  test('codex', async () => {
    const patch =
      '*** Begin Patch\n*** Update File: tax.js\n@@\n-rate = 19\n+rate = 20\n*** End Patch';
    const { call, file } = await setUp('codex', [
      { shell: `apply_patch <<'END'\n${patch}\nEND` },
      { answer },
    ]);
    await call();
    expect(readFileSync(file, 'utf8')).toBe('rate = 20\n');
  });

  test('copilot', async () => {
    const edit = { tool: 'edit', input: { path: 'tax.js', old_str: '19', new_str: '20' } };
    const { call, file } = await setUp('copilot', [edit, { answer }]);
    await call();
    expect(readFileSync(file, 'utf8')).toBe('rate = 20\n');
  });
});

describeIsolated('claude with a subscription', () => {
  test('sends the token as a bearer', async () => {
    const key = 'sk-ant-oat01-made-up';
    const { call, model } = await setUp('claude', [{ answer }], { key });
    expect((await call()).outcome).toBe('answered');
    expect(model.requests).toMatchObject([{ key, headers: { authorization: `Bearer ${key}` } }]);
  });
});

describeIsolated('without agent-model', () => {
  test.each(['claude', 'codex'] as const)('%s answers with its default model', async (name) => {
    const { call } = await setUp(name, [{ answer }], { modelName: null });
    expect(await call()).toMatchObject({ outcome: 'answered', answer });
  });
});
