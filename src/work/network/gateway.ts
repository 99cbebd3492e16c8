import { lookup } from 'node:dns';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { connect, createServer, type LookupFunction, type Socket } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { RequestError, Server } from 'proxy-chain';
import type { HostEnv } from '../sandbox/environment.js';
import { type Access, entryFor, type Reach } from './access.js';
import { isLocal, plainHost } from './addresses.js';
import { PROXY_PORT } from './bridge.js';
import { nextHop } from './next-hop.js';

/** One child's only ways out: a Unix socket for each port that its bridge listens on. */
export interface Gateway {
  readonly folder: string;
  readonly refused: ReadonlySet<string>;
  close(): Promise<void>;
}

export async function openGateway(
  access: Access,
  reach: Reach,
  hostEnv: HostEnv,
): Promise<Gateway> {
  // A socket's path may have only about a hundred characters, and no other child sees this folder.
  const folder = await mkdtemp('/tmp/babysit-net-');
  const refused = new Set<string>();
  const proxy = new Server({
    prepareRequestFunction({ hostname, port, isHttp }) {
      const host = plainHost(hostname);
      const permit = access.permit(hostname, port, reach);
      if (permit === 'refused') {
        refused.add(entryFor(host, port));
        throw new RequestError(`The sandbox of babysit-pr refuses ${host}.`, 403);
      }
      const upstreamProxyUrl = nextHop(hostEnv, host, { isHttp });
      if (upstreamProxyUrl || permit === 'listed') return { upstreamProxyUrl };
      return { dnsLookup: publicOnly(() => refused.add(host)) as typeof lookup };
    },
  });

  // The library takes a client without an address for one that has hung up, and a Unix socket has none.
  proxy.server.prependListener('connection', (socket: Socket) => {
    Object.defineProperty(socket, 'remoteAddress', { value: 'sandbox' });
  });

  const sockets = new Set<Socket>();
  const servers = [
    { port: PROXY_PORT, server: proxy.server },
    ...access
      .portsFor(reach)
      .filter((port) => port !== PROXY_PORT)
      .map((port) => ({ port, server: forwarderTo(port) })),
  ];
  for (const { port, server } of servers) {
    server.on('connection', (socket: Socket) =>
      sockets.add(socket.on('close', () => sockets.delete(socket))),
    );
    await once(server.listen(join(folder, String(port))), 'listening');
  }
  return {
    folder,
    refused,
    async close() {
      for (const { server } of servers) server.close();
      for (const socket of sockets) socket.destroy();
      await rm(folder, { recursive: true, force: true });
    },
  };
}

/** The address that is checked is the one that is dialled, so a name cannot change its answer in between. */
export function publicOnly(onRefusal: () => void): LookupFunction {
  return (host, options, done) => {
    lookup(host, { ...options, all: true }, (error, found) => {
      const open = error ? [] : found.filter(({ address }) => !isLocal(address));
      const [first] = open;
      if (!error && !first) onRefusal();
      if (!first) done(error ?? new Error(`${host} has no public address.`), []);
      else if (options.all) done(null, open);
      else done(null, first.address, first.family);
    });
  };
}

function forwarderTo(port: number) {
  return createServer({ allowHalfOpen: true }, (inside) => {
    pipeline(
      inside,
      connect({ host: 'localhost', port, allowHalfOpen: true }),
      inside,
      () => undefined,
    );
  });
}
