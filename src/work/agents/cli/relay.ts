import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Agent as Dispatcher, fetch, ProxyAgent } from 'undici';
import { messageOf } from '../../../model/errors.js';
import { sum } from '../../../text/words.js';
import { plainHost } from '../../network/addresses.js';
import { nextHop } from '../../network/next-hop.js';
import type { HostEnv } from '../../sandbox/environment.js';
import type { Failure } from '../agent.js';
import { refusal } from '../endings.js';
import type { Upstream } from './driver.js';
import { failureIn, tokensIn } from './model-reply.js';

export interface Relay {
  access: { baseUrl: string; key: string };
  tokens(): number;
  /** Why the latest request failed, if it did. */
  failure(): Failure | null;
  close: () => void;
}

/** The agent's commands can reach the relay too, so the number and size of requests are limited. */
export const MAX_REQUESTS = 200;
const MAX_REQUEST_BYTES = 32 * 2 ** 20;

/** No CLI retries a request that got this status. */
const FINAL = 400;

const KEY_HEADERS = ['authorization', 'x-api-key'];
const CONNECTION_HEADERS =
  /^(host|connection|keep-alive|upgrade|expect|(transfer|accept)-encoding|content-length)$/;
const REPLY_HEADERS = /^(content-type|retry-after|x-should-retry|(x-)?request-id)$/;
/** A CLI tells a subscription's token from an API key by this start. */
const KEY_KIND = /^sk-ant-[a-z]{3}\d\d-/;

/** Listens on loopback, and swaps a placeholder for the real key on the way to the model. */
export async function openRelay(options: {
  upstream: Upstream;
  key: string;
  hostEnv?: HostEnv;
  maxTokens?: number;
}): Promise<Relay> {
  const { upstream, key, hostEnv = {}, maxTokens = Infinity } = options;
  const { hostname, protocol } = new URL(upstream.baseUrl);
  const proxy = nextHop(hostEnv, plainHost(hostname), { isHttp: protocol === 'http:' });
  const dispatcher = proxy ? new ProxyAgent(proxy) : new Dispatcher();
  const placeholder = `${KEY_KIND.exec(key)?.[0] ?? ''}placeholder-${randomUUID()}`;
  /** Holds the chunks of the reply to each forwarded request, as they arrive. */
  const replies: Uint8Array[][] = [];
  let failure: Failure | null = null;
  const textOf = (chunks: Uint8Array[] = []) => Buffer.concat(chunks).toString();
  const tokens = () => sum(replies.map((chunks) => tokensIn(textOf(chunks))));

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, url = '', headers } = request;
    if (!KEY_HEADERS.some((name) => headers[name]?.includes(placeholder))) {
      refuse(response, 401, 'The relay does not know this key.');
    } else if (method !== 'POST' || !upstream.paths.includes(url.split('?', 1).join())) {
      refuse(response, 404, 'The relay only passes requests for a model.');
    } else if (tokens() >= maxTokens) {
      failure = { outcome: 'out-of-tokens', detail: 'The token budget is spent.' };
      refuse(response, FINAL, failure.detail);
    } else if (replies.length >= MAX_REQUESTS) {
      failure = { outcome: 'timeout', detail: `No answer within ${MAX_REQUESTS} model requests.` };
      refuse(response, FINAL, failure.detail);
    } else {
      const chunks: Uint8Array[] = [];
      replies.push(chunks);
      await forward(request, response, chunks);
    }
  }

  async function forward(request: IncomingMessage, response: ServerResponse, chunks: Uint8Array[]) {
    const abandoned = new AbortController();
    response.on('close', () => {
      abandoned.abort();
    });
    const body = await readBody(request);
    const keyWasRefused = failure?.outcome === 'bad-key';
    failure = null;
    try {
      const reply = await fetch(upstream.baseUrl.replace(/\/$/, '') + String(request.url), {
        method: 'POST',
        headers: withKey(request, key),
        body,
        // A redirect would take the key to another host.
        redirect: 'manual',
        dispatcher,
        signal: abandoned.signal,
      });
      const headers = [...reply.headers].filter(([name]) => REPLY_HEADERS.test(name));
      if (!reply.ok) {
        // An error may quote the key that it refuses.
        const message = (await reply.text()).replaceAll(key, '***');
        failure = refusal(reply.status, message);
        // A CLI would retry a refused key for minutes.
        if (keyWasRefused && failure.outcome === 'bad-key') refuse(response, FINAL, message);
        else response.writeHead(reply.status, Object.fromEntries(headers)).end(message);
        return;
      }
      response.writeHead(reply.status, Object.fromEntries(headers));
      for await (const chunk of (reply.body ?? []) as AsyncIterable<Uint8Array>) {
        chunks.push(chunk);
        response.write(chunk);
      }
      response.end();
    } catch (error) {
      if (abandoned.signal.aborted) return;
      const cause = messageOf(error instanceof Error ? (error.cause ?? error) : error);
      failure = { outcome: 'outage', detail: `The model's API cannot be reached: ${cause}` };
      if (response.headersSent) response.destroy();
      else refuse(response, 502, "The model's API cannot be reached.");
    }
  }

  const server = createServer((request, response) => {
    serve(request, response).catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  return {
    access: { baseUrl: `http://127.0.0.1:${port}`, key: placeholder },
    tokens,
    failure: () => failure ?? failureIn(textOf(replies.at(-1))),
    close() {
      server.close().closeAllConnections();
      void dispatcher.destroy();
    },
  };
}

function withKey({ headers }: IncomingMessage, key: string): [string, string][] {
  return Object.entries(headers)
    .filter(([name]) => !CONNECTION_HEADERS.test(name))
    .map(([name, value]) => {
      if (!KEY_HEADERS.includes(name)) return [name, String(value)];
      return [name, name === 'authorization' ? `Bearer ${key}` : key];
    });
}

async function readBody(request: AsyncIterable<Buffer>): Promise<Buffer<ArrayBuffer>> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of request) {
    bytes += chunk.length;
    if (bytes > MAX_REQUEST_BYTES) throw new Error('The request is too large.');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { 'content-type': 'application/json' });
  response.end(JSON.stringify({ error: { message } }));
}
