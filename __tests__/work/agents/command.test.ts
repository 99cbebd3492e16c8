import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { createAgent } from '../../../src/work/agents/create-agent.js';
import { describeIsolated, makeRunner } from '../sandbox/runner.js';

const request = { brief: { items: ['ci'] }, prompt: 'Fix it.', schema: { type: 'object' } };
const usage = { tokens: 0, dollars: null };

async function ask(command, { isolate = false, readOnly = false, timeoutMinutes = 1 } = {}) {
  const { open, hostEnv, log, logged, checkout } = makeRunner();
  const sandbox = await open({ isolate });
  const options = { command, key: 'the-key\r\n', model: 'small', timeoutMinutes };
  const agent = createAgent({ name: 'command', ...options, sandbox, hostEnv, log });
  return { result: await agent.call({ ...request, readOnly }), logged, checkout };
}

test('the brief arrives on standard input, the key and the model in variables', async () => {
  const { result, checkout } = await ask(
    'cat; echo $BABYSIT_AGENT_KEY,$BABYSIT_AGENT_MODEL > seen',
  );
  const answer = { items: ['ci'], prompt: 'Fix it.', schema: { type: 'object' }, readOnly: false };
  expect(result).toEqual({ outcome: 'answered', answer, usage });
  expect(readFileSync(join(checkout, 'seen'), 'utf8')).toBe('the-key,small\n');
});

test.each([
  [{ tokens: 7, dollars: 0.5 }, { tokens: 7, dollars: 0.5 }, 0],
  [{ tokens: 7 }, { tokens: 7, dollars: null }, 0],
  [null, usage, 0],
  [{ tokens: -7 }, usage, 1],
  [{ tokens: '7' }, usage, 1],
])('usage %j is taken out of the answer', async (printed, counted, warnings) => {
  const { result, logged } = await ask(`echo '${JSON.stringify({ ok: true, usage: printed })}'`);
  expect(result).toEqual({ outcome: 'answered', answer: { ok: true }, usage: counted });
  expect(logged).toHaveLength(warnings);
});

test.each([
  ['a BOM and CRLF', '\uFEFF{\r\n  "ok": {}\r\n}\r\n'],
  ['log lines first', 'Reading {config}\n{"step":1}\n{\n  "ok": {}\n}'],
  ['a fence', 'Here it is:\n```json\n{"ok": {}}\n```\nDone.'],
])('an answer with %s is read', async (_, text) => {
  const { result } = await ask(`printf %s '${text}'; echo '{"noise":1}' >&2`);
  expect(result).toEqual({ outcome: 'answered', answer: { ok: {} }, usage });
});

test.each([
  ['echo All done.', 'prose', 'All done.'],
  ['true', 'prose', 'The agent said nothing.'],
  ['echo Busy >&2; exit 75', 'outage', 'The agent reports an outage. Busy'],
  ['echo {}; exit 2', 'crashed', 'The agent exited with code 2. {}'],
  ['echo No $BABYSIT_AGENT_KEY; exit 1', 'crashed', 'The agent exited with code 1. No ***'],
])('`%s` is %s', async (command, outcome, detail) => {
  expect((await ask(command)).result).toEqual({ outcome, detail, usage });
});

test('an answer does not excuse a timeout', async () => {
  const { result } = await ask('echo {}; sleep 30', { timeoutMinutes: 0.01 });
  expect(result).toEqual({ outcome: 'timeout', detail: expect.stringContaining('0.01'), usage });
});

test('a flood gives a short detail that keeps its end', async () => {
  const { result } = await ask('yes { | head -c 9000000; echo x}end');
  expect(result).toMatchObject({
    outcome: 'prose',
    detail: expect.stringMatching(/^.{999}.?}end$/s),
  });
});

test('a missing agent-command is named', async () => {
  await expect(ask(null)).rejects.toThrow('needs `agent-command`');
});

describeIsolated('in the sandbox', () => {
  test('a read-only call cannot write', async () => {
    const outcome = async (readOnly) =>
      (await ask('touch file && echo {}', { isolate: true, readOnly })).result.outcome;
    expect([await outcome(false), await outcome(true)]).toEqual(['answered', 'crashed']);
  });
});
