import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { Reply, Request } from './exchange.js';

/** Serves on loopback, or on a Unix socket. A handler that throws is a problem of the test, not an answer. */
export async function listen(
  handle: (request: Request) => Reply | Promise<Reply>,
  {
    now,
    report,
    socket,
  }: { now: () => number; report: (problem: string) => void; socket?: string },
) {
  const server = createServer(async (incoming, response) => {
    const { method = 'GET', headers } = incoming;
    const url = new URL(`http://${headers.host}${incoming.url}`);
    const body = await buffer(incoming).catch(() => undefined);
    if (!body) return;
    let reply: Reply;
    try {
      reply = await handle({ method, url, headers, body });
    } catch (error) {
      const { message } = error as Error;
      report(`${method} ${url.pathname}: ${message}`);
      // A 4xx, since clients retry a 5xx for a long time.
      reply = { status: 400, json: { message } };
    }
    const content = reply.json === undefined ? reply.content : JSON.stringify(reply.json);
    response.statusCode = reply.status;
    response.setHeader('date', new Date(now()).toUTCString());
    if (reply.json !== undefined)
      response.setHeader('content-type', 'application/json; charset=utf-8');
    for (const [name, value] of Object.entries(reply.headers ?? {}))
      response.setHeader(name, value);
    if (content instanceof Readable) pipeline(content, response, () => {});
    else response.end(content);
  });
  // An idle connection that closes under a busy client would look like a fault.
  server.keepAliveTimeout = 0;
  await once(
    server.listen(socket ? { path: socket } : { port: 0, host: '127.0.0.1' }),
    'listening',
  );
  return {
    port: (server.address() as AddressInfo).port,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
