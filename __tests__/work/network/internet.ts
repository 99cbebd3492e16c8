import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { afterEach } from '@jest/globals';

const running: (() => void)[] = [];
afterEach(() => running.splice(0).forEach((close) => close()));

/** A runner's proxy that answers for every host by itself, so that nothing is resolved or dialled. */
export async function startInternet(
  answer: RequestListener = (_, response) => response.end('from the internet'),
  tls?: { key: Buffer; cert: Buffer },
) {
  const seen: string[] = [];
  const logins: (string | undefined)[] = [];
  const listener: RequestListener = (request, response) => {
    const { hostname, pathname } = new URL(request.url!, `http://${request.headers.host}`);
    seen.push(hostname + pathname);
    answer(request, response);
  };
  const site = tls ? createTlsServer(tls, listener) : createServer(listener);
  const proxy = createServer(listener).on('connect', (request, socket) => {
    logins.push(request.headers['proxy-authorization']);
    running.push(() => socket.destroy());
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    site.emit('connection', socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  running.push(() => proxy.close().closeAllConnections());

  const url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const env = { http_proxy: url, https_proxy: url, no_proxy: 'localhost,127.0.0.1' };
  return { url, env, seen, logins };
}
