import type { IncomingHttpHeaders, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { serveOnLoopback } from '../work/sandbox/loopback.js';

/** What the model does with one request. */
export type Turn =
  | { shell: string }
  | { tool: string; input: object }
  | { answer: object }
  | { say: string }
  | { status: number }
  | { hang: true };

export interface ModelRequest {
  url: string;
  headers: IncomingHttpHeaders;
  /** The API key or bearer token. */
  key: string | undefined;
  body: any;
}

/** Each reply costs this: 120 tokens without the cache reads. */
const [INPUT, CACHED, OUTPUT] = [100, 900, 20];
export const TOKENS_PER_TURN = INPUT + OUTPUT;

type Reply = { tool: string; input: object } | { say: string };

interface Dialect {
  shell(command: string): Reply;
  answer(answer: object): Reply;
  events(reply: Reply, id: string, model: string): any[];
  /** The same reply, for a client that asks for no stream. */
  whole?(events: any[]): object;
}

const sayJson = (answer: object) => ({ say: JSON.stringify(answer) });

const messages: Dialect = {
  shell: (command) => ({ tool: 'Bash', input: { command } }),
  answer: (input) => ({ tool: 'StructuredOutput', input }),
  events(reply, id, model) {
    const usage = { input_tokens: INPUT, cache_read_input_tokens: CACHED, output_tokens: 1 };
    const [content_block, delta, stop_reason] =
      'say' in reply
        ? [{ type: 'text', text: '' }, { type: 'text_delta', text: reply.say }, 'end_turn']
        : [
            { type: 'tool_use', id, name: reply.tool, input: {} },
            { type: 'input_json_delta', partial_json: JSON.stringify(reply.input) },
            'tool_use',
          ];
    const message = { id, type: 'message', role: 'assistant', model, content: [], usage };
    return [
      { type: 'message_start', message },
      { type: 'content_block_start', index: 0, content_block },
      { type: 'content_block_delta', index: 0, delta },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: OUTPUT } },
      { type: 'message_stop' },
    ];
  },
};

const responses: Dialect = {
  shell: (cmd) => ({ tool: 'exec_command', input: { cmd } }),
  answer: sayJson,
  events(reply, id) {
    const item =
      'say' in reply
        ? {
            type: 'message',
            id,
            role: 'assistant',
            content: [{ type: 'output_text', text: reply.say }],
          }
        : {
            type: 'function_call',
            call_id: id,
            name: reply.tool,
            arguments: JSON.stringify(reply.input),
          };
    const usage = {
      input_tokens: INPUT + CACHED,
      input_tokens_details: { cached_tokens: CACHED },
      output_tokens: OUTPUT,
      total_tokens: INPUT + CACHED + OUTPUT,
    };
    return [
      { type: 'response.created', response: { id } },
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response: { id, usage } },
    ];
  },
};

const chatCompletions: Dialect = {
  shell: (command) => ({ tool: 'bash', input: { command, description: 'Run a command' } }),
  answer: sayJson,
  events(reply, id, model) {
    const call = (name, input) => ({ name, arguments: JSON.stringify(input) });
    const [delta, finish_reason] =
      'say' in reply
        ? [{ content: reply.say }, 'stop']
        : [
            {
              tool_calls: [
                { index: 0, id, type: 'function', function: call(reply.tool, reply.input) },
              ],
            },
            'tool_calls',
          ];
    const usage = {
      prompt_tokens: INPUT + CACHED,
      prompt_tokens_details: { cached_tokens: CACHED },
      completion_tokens: OUTPUT,
      total_tokens: INPUT + CACHED + OUTPUT,
    };
    const chunk = { id, object: 'chat.completion.chunk', created: 0, model };
    return [
      { ...chunk, choices: [{ index: 0, delta: { role: 'assistant', ...delta } }] },
      { ...chunk, choices: [{ index: 0, delta: {}, finish_reason }], usage },
      '[DONE]',
    ];
  },
  whole: ([first, last]) => ({
    ...last,
    object: 'chat.completion',
    choices: [{ ...last.choices[0], delta: undefined, message: first.choices[0].delta }],
  }),
};

const DIALECTS: Record<string, Dialect> = {
  '/v1/messages': messages,
  '/v1/responses': responses,
  '/v1/chat/completions': chatCompletions,
};

/** The `agent-model` with which each CLI offers the tools that the dialects call. */
export const MODELS = { claude: 'sonnet', codex: 'gpt-5.5', copilot: 'scripted' };

/**
 * A model on loopback that speaks the APIs of all three CLIs. It plays one turn for each request,
 * and repeats the last. A turn may be a function of the request.
 */
export async function startScriptedModel(turns: (Turn | ((request: ModelRequest) => Turn))[]) {
  const requests: ModelRequest[] = [];

  const server = await serveOnLoopback(async (incoming, response) => {
    const { url = '', headers } = incoming;
    const dialect = DIALECTS[url.split('?')[0]];
    if (!dialect) return void response.writeHead(404).end();

    const key = headers['x-api-key']?.toString() ?? headers.authorization?.replace('Bearer ', '');
    const request = { url, headers, key, body: await json(incoming) } as ModelRequest;
    const next = turns[Math.min(requests.push(request), turns.length) - 1];
    const turn = typeof next === 'function' ? next(request) : next;

    if ('hang' in turn) return;
    if ('status' in turn) return refuse(response, turn.status, key);
    const reply =
      'shell' in turn
        ? dialect.shell(turn.shell)
        : 'answer' in turn
          ? dialect.answer(turn.answer)
          : turn;
    const events = dialect.events(reply, `turn_${requests.length}`, request.body.model);
    if (dialect.whole && !request.body.stream) response.end(JSON.stringify(dialect.whole(events)));
    else stream(response, events);
  });

  return {
    ...server,
    requests,
    /** Points each CLI at this model. */
    env: {
      ANTHROPIC_BASE_URL: server.url,
      OPENAI_BASE_URL: `${server.url}/v1`,
      COPILOT_PROVIDER_BASE_URL: `${server.url}/v1`,
    },
  };
}

function refuse(response: ServerResponse, status: number, key: string | undefined) {
  response.writeHead(status, { 'content-type': 'application/json', 'retry-after': '1' });
  response.end(JSON.stringify({ type: 'error', error: { message: `Refused the key ${key}` } }));
}

function stream(response: ServerResponse, events: any[]) {
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  for (const event of events) {
    if (event.type) response.write(`event: ${event.type}\n`);
    response.write(`data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`);
  }
  response.end();
}
