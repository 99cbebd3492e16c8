import { afterEach, expect, test } from '@jest/globals';
import { MAX_REQUESTS, openRelay } from '../../../src/work/agents/cli/relay.js';
import { startScriptedModel, TOKENS_PER_TURN } from '../../agents/scripted-model.js';
import { serveOnLoopback } from '../sandbox/loopback.js';

const KEY = 'made-up-key';
const paths = ['/messages', '/responses', '/chat/completions'];

const servers: { close(): void }[] = [];
afterEach(() => servers.splice(0).forEach((server) => server.close()));

async function relayTo(upstream, maxTokens?) {
  const relay = await openRelay({
    upstream: { baseUrl: `${upstream.url}/v1/`, paths },
    key: KEY,
    maxTokens,
  });
  servers.push(relay, upstream);
  async function post(path = '/messages', key = relay.access.key) {
    const init = { method: 'POST', headers: { 'x-api-key': key }, body: '{}' };
    const reply = await fetch(relay.access.baseUrl + path, init);
    return { status: reply.status, text: await reply.text() };
  }
  return { ...relay, post };
}

test.each(paths)('%s gets the real key, and is metered without cache reads', async (path) => {
  const model = await startScriptedModel([{ say: 'Hello' }]);
  const { post, tokens } = await relayTo(model);
  expect(await post(`${path}?beta=true`)).toEqual({
    status: 200,
    text: expect.stringContaining('Hello'),
  });
  await post(path);
  expect(model.requests[0]).toMatchObject({ url: `/v1${path}?beta=true`, key: KEY });
  expect(tokens()).toBe(2 * TOKENS_PER_TURN);
});

test('a reply that is not streamed is metered, cache writes included', async () => {
  const usage = { input_tokens: 1, cache_creation_input_tokens: 20, output_tokens: 300 };
  const { post, tokens } = await relayTo(
    await serveOnLoopback((_, response) => response.end(JSON.stringify({ usage }, null, 2))),
  );
  await post();
  expect(tokens()).toBe(321);
});

test('another key or another path never reaches the API', async () => {
  const model = await startScriptedModel([{ say: 'Hello' }]);
  const { post, failure } = await relayTo(model);
  expect(await post('/messages', 'guess')).toMatchObject({ status: 401 });
  expect(await post('/messages/batches')).toMatchObject({
    status: 404,
    text: expect.stringContaining('relay'),
  });
  expect([model.requests, failure()]).toEqual([[], null]);
});

test('requests are capped', async () => {
  const model = await startScriptedModel([{ say: 'Hello' }]);
  const { post, failure } = await relayTo(model);
  for (let sent = 0; sent < MAX_REQUESTS + 2; sent++) await post();
  expect([model.requests.length, failure()?.outcome]).toEqual([MAX_REQUESTS, 'timeout']);
});

test('no request passes once the tokens are spent', async () => {
  const model = await startScriptedModel([{ say: 'Hello' }]);
  const { post, failure, tokens } = await relayTo(model, TOKENS_PER_TURN + 1);
  const statuses = [(await post()).status, (await post()).status, (await post()).status];
  expect(statuses).toEqual([200, 200, 400]);
  expect([tokens(), failure()?.outcome]).toEqual([2 * TOKENS_PER_TURN, 'out-of-tokens']);
});

test.each([
  [
    400,
    '{"error":{"message":"Your credit balance is too low to access the API."}}',
    'bad-key',
    400,
  ],
  [429, '{"error":{"code":"insufficient_quota"}}', 'bad-key', 400],
  [200, 'data: {"response":{"error":{"code":"insufficient_quota"}}}\n\n', 'bad-key', 200],
  [401, '{}', 'bad-key', 400],
  [429, '{"error":{"type":"rate_limit_error"}}', 'rate-limit', 429],
  [400, '{"error":{"message":"The prompt is too long."}}', 'crashed', 400],
])('HTTP %i with %s is %s, and a retry gets %i', async (status, body, outcome, retried) => {
  const { post, failure } = await relayTo(
    await serveOnLoopback((_, response) => response.writeHead(status).end(body)),
  );
  expect([(await post()).status, (await post()).status]).toEqual([status, retried]);
  expect(failure()?.outcome).toBe(outcome);
});

test('an error that quotes the key loses it, and a later success clears the failure', async () => {
  const { post, failure } = await relayTo(
    await startScriptedModel([{ status: 401 }, { say: 'Hi' }]),
  );
  expect(await post()).toEqual({ status: 401, text: expect.stringContaining('the key ***') });
  expect(failure()?.outcome).toBe('bad-key');
  await post();
  expect(failure()).toBeNull();
});

test('a redirect is not followed', async () => {
  const elsewhere = await startScriptedModel([{ say: 'Hello' }]);
  servers.push(elsewhere);
  const location = `${elsewhere.url}/v1/messages`;
  const { post } = await relayTo(
    await serveOnLoopback((_, response) => response.writeHead(307, { location }).end()),
  );
  expect([(await post()).status, elsewhere.requests]).toEqual([307, []]);
});

test.each([
  ['drops the connection', (request) => request.socket.destroy()],
  ['breaks off', (_, response) => response.write('data: {', () => response.destroy())],
  [
    'fails in the stream',
    (_, response) =>
      response.end(
        'event: error\r\ndata: {"type":"error","error":{"type":"overloaded_error"}}\r\n\r\n',
      ),
  ],
])('an API that %s is an outage', async (_, listener) => {
  const { post, failure } = await relayTo(await serveOnLoopback(listener));
  await post().catch(() => undefined);
  expect(failure()?.outcome).toBe('outage');
});

test.each([
  ['{"type":"response.failed","response":{"error":{"code":"rate_limit_exceeded"}}}', 'rate-limit'],
  ['{"type":"response.failed","response":{"error":{"code":"server_error"}}}', 'outage'],
  ['{"type":"response.failed","response":{"error":{"code":"context_length_exceeded"}}}', 'crashed'],
  ['{"type":"response.completed","response":{"error":null}}', undefined],
])('the event %s is %s', async (event, outcome) => {
  const { post, failure } = await relayTo(
    await serveOnLoopback((_, response) => response.end(`data: ${event}\n\n`)),
  );
  await post();
  expect(failure()?.outcome).toBe(outcome);
});
