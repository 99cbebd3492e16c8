import { afterEach, expect, test } from '@jest/globals';
import { openRelay } from '../../../src/work/agents/cli/relay.js';
import { Access } from '../../../src/work/network/access.js';
import { serveOnLoopback } from '../sandbox/loopback.js';
import { describeIsolated, makeRunner } from '../sandbox/runner.js';
import { startInternet } from './internet.js';

const servers: { close(): void }[] = [];
afterEach(() => servers.splice(0).forEach((server) => server.close()));

async function startService() {
  const seen: unknown[] = [];
  const service = await serveOnLoopback((request, response) => {
    seen.push(request.url);
    response.end('from the service');
  });
  servers.push(service);
  return { url: service.url, entry: `localhost:${new URL(service.url).port}`, seen };
}

async function setUp(network: string[] = []) {
  const { hostEnv, open } = makeRunner();
  const internet = await startInternet();
  Object.assign(hostEnv, internet.env, { PATH: `${hostEnv.PATH}:/usr/bin` });
  return { ...(await open({ access: new Access(network) })), internet };
}

const UNTOUCHED = { reach: { isUntouched: true } };

describeIsolated("the sandbox's network", () => {
  test("a command's own server works", async () => {
    const { sh } = await setUp();
    const script = `require("http").createServer((_, reply) => reply.end("my own"))
      .listen(3000, "127.0.0.1", () => require("child_process")
        .spawn("curl", ["-s", "http://localhost:3000"], { stdio: "inherit" }).on("exit", process.exit))`;
    expect(await sh(`node -e '${script}'`)).toMatchObject({ stdout: 'my own', refused: [] });
  });

  test("localhost:PORT opens that port of the machine's loopback, and no other", async () => {
    const [listed, other] = [await startService(), await startService()];
    const { sh } = await setUp([listed.entry]);
    expect((await sh(`curl -s ${listed.url} http://${listed.entry}`)).stdout).toBe(
      'from the service'.repeat(2),
    );
    expect(await sh(`curl -s ${other.url}`, UNTOUCHED)).toMatchObject({ exitCode: 7 });
    // Some tools send even localhost to the proxy.
    for (const flag of ['', '--proxytunnel'])
      expect((await sh(`curl -s --noproxy '' ${flag} ${listed.url}`)).stdout).toBe(
        'from the service',
      );
    expect(await sh(`curl -sf --noproxy '' ${other.url}`, UNTOUCHED)).toMatchObject({
      exitCode: 22,
      refused: [other.entry],
    });
    expect(other.seen).toEqual([]);
  });

  test("open shares the machine's network", async () => {
    const { url } = await startService();
    const { sh } = await setUp(['open']);
    expect(await sh(`curl -s ${url} http://any.test`)).toMatchObject({
      stdout: 'from the servicefrom the internet',
      refused: [],
    });
  });

  test.each(['', '--proxytunnel'])(
    "edited code reaches what untouched code did, by the runner's proxy: curl %s",
    async (flag) => {
      const { sh, internet } = await setUp(['listed.test']);
      const get = (...urls: string[]) => urls.map((url) => `curl -sf ${flag} ${url}`).join('; ');
      await sh(get('packages.test/a'), UNTOUCHED);
      const { refused } = await sh(get('packages.test/b', 'elsewhere.test/c', 'listed.test/d'));
      expect(refused).toEqual(['elsewhere.test']);
      expect(internet.seen).toEqual(['packages.test/a', 'packages.test/b', 'listed.test/d']);
    },
  );

  test('the bridge passes on input, NODE_OPTIONS and the exit code', async () => {
    const { sh } = await setUp();
    const child = { stdin: 'in ', env: { NODE_OPTIONS: '--require ./missing.js' } };
    expect(await sh('cat; echo $NODE_OPTIONS; exit 3', child)).toMatchObject({
      exitCode: 3,
      output: 'in --require ./missing.js\n',
    });
  });
});

test("the relay goes by the runner's proxy, with its login", async () => {
  const { url, seen, logins } = await startInternet((request, response) =>
    response.end(request.headers['x-api-key']),
  );
  const relay = await openRelay({
    upstream: { baseUrl: 'http://model.test/v1', paths: ['/messages'] },
    key: 'made-up-key',
    hostEnv: { HTTP_PROXY: url.replace('//', '//name:word@') },
  });
  servers.push(relay);
  const init = { method: 'POST', headers: { 'x-api-key': relay.access.key }, body: '{}' };
  const reply = await fetch(`${relay.access.baseUrl}/messages`, init);
  expect(await reply.text()).toBe('made-up-key');
  expect(seen).toEqual(['model.test/v1/messages']);
  expect(logins).toEqual([`Basic ${btoa('name:word')}`]);
});
