// A whole agent for `agent: command`: a chat-completions model with a shell.
// It starts in the PR's checkout, reads the brief on standard input and prints the verdict.
// Its commands could find the key in /proc, so use one with a spending limit.
import { spawnSync } from 'node:child_process';
import { json } from 'node:stream/consumers';

const MAX_TURNS = 40;
const MAX_OUTPUT_CHARS = 20_000;
/** With this exit code, the call counts as an outage and spends no attempt. */
const TRY_LATER = 75;

const { BABYSIT_AGENT_KEY: key, BABYSIT_AGENT_MODEL: model, ...env } = process.env;
const { prompt, schema } = await json(process.stdin);

const tool = (name, description, parameters) => ({
  type: 'function',
  function: { name, description, parameters },
});
const tools = [
  tool('bash', 'Runs a command in the checkout.', {
    type: 'object',
    properties: { command: { type: 'string' } },
    required: ['command'],
  }),
  tool('verdict', 'Ends the task with your verdict.', schema),
];
const messages = [{ role: 'user', content: prompt }];
const usage = { tokens: 0 };

function end(exitCode, verdict = {}) {
  console.log(JSON.stringify({ ...verdict, usage }));
  process.exit(exitCode);
}

// The sandbox's only way out is a proxy, which curl uses and an older Node's fetch does not.
function post(input) {
  const args = [
    ...['-sS', '-w', '%{http_code}', '--data-binary', '@-', `${env.MODEL_URL}/chat/completions`],
    ...['-H', `authorization: Bearer ${key}`, '-H', 'content-type: application/json'],
  ];
  const curl = spawnSync('curl', args, { input, encoding: 'utf8', maxBuffer: Infinity });
  if (curl.status !== 0) {
    console.error(curl.error?.message ?? curl.stderr);
    end(curl.error ? 1 : TRY_LATER);
  }
  return new Response(curl.stdout.slice(0, -3), { status: Number(curl.stdout.slice(-3)) });
}

async function ask() {
  const response = post(JSON.stringify({ model, messages, tools, tool_choice: 'required' }));
  if (!response.ok) {
    console.error(`The model answered ${response.status}.`);
    end(response.status === 429 || response.status >= 500 ? TRY_LATER : 1);
  }
  const { choices, usage: spent } = await response.json();
  usage.tokens += spent.total_tokens - (spent.prompt_tokens_details?.cached_tokens ?? 0);
  return choices[0].message;
}

for (let turn = 0; turn < MAX_TURNS; turn++) {
  const message = await ask();
  messages.push(message);
  for (const { id, function: call } of message.tool_calls ?? []) {
    const input = JSON.parse(call.arguments);
    if (call.name === 'verdict') end(0, input);
    const { status, stdout, stderr } = spawnSync('bash', ['-c', input.command], { env });
    const content = `${stdout}${stderr}\nExit code: ${status}`.slice(-MAX_OUTPUT_CHARS);
    messages.push({ role: 'tool', tool_call_id: id, content });
  }
}
console.error(`No verdict after ${MAX_TURNS} turns.`);
end(1);
