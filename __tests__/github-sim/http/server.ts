import { Refusal } from '../world/refusal.js';
import type { World } from '../world/world.js';
import { isAppPage, serveAppPage } from './app-pages.js';
import { Blobs } from './blobs.js';
import { serveCacheV1 } from './cache.js';
import { Call, type Site } from './call.js';
import { Client, type RequestRecord, type Transfer } from './client.js';
import { jsonOf, type Reply, type Request, tokenOf } from './exchange.js';
import { isForFork, serveFork } from './fork-git.js';
import { installPushRules, isFetch, isPush, serveGit } from './git.js';
import { serveGraphql } from './graphql/execute.js';
import { listen } from './listen.js';
import { exhausted, RateLimits } from './rate-limits.js';
import { serveRest } from './rest/router.js';
import { serveResults } from './results.js';

const RESOURCES = { rest: 'core', graphql: 'graphql', git: undefined } as const;
const serveAnyGit = (call: Call) => (isForFork(call) ? serveFork : serveGit)(call);
const SERVERS = { rest: serveRest, graphql: serveGraphql, git: serveAnyGit };

async function answer(serve: () => Reply | Promise<Reply>): Promise<Reply> {
  try {
    return await serve();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { status, message, headers } = error;
    return { status, headers, json: { message, status: String(status) } };
  }
}

/** Serves a request that is counted, limited and open to faults. */
async function serveCounted(call: Call, api: RequestRecord['api']): Promise<Reply> {
  const { client, request, site } = call;
  const resource = RESOURCES[api];
  const record: RequestRecord = {
    api,
    method: request.method,
    path: request.url.pathname + request.url.search,
    body: resource && jsonOf(request),
  };
  call.strike(client.requests.push(record));

  let reply: Reply = { status: 500, json: { message: 'Server Error' } };
  if (resource && !site.limits.budget(client, resource).remaining) reply = exhausted(resource);
  else if (!call.isBlocked) {
    if (resource === 'core') site.limits.spend(client, resource, 1);
    reply = await answer(() => SERVERS[api](call));
  }

  if (api === 'rest' && site.world.cutOff?.test(record.path)) {
    const content = JSON.stringify(reply.json ?? {}).slice(0, -1);
    reply = { status: reply.status, headers: { 'content-type': 'application/json' }, content };
  }
  if (call.mishap === 'kill') client.kill();
  if (call.mishap === 'kill' || call.mishap === 'lost-response')
    reply = { status: 502, json: { message: 'Server Error' } };
  if (call.mishap === 'server-error') reply = { status: 500, json: { message: 'Server Error' } };
  if (call.mishap === 'rate-limit') {
    if (resource) client.spent.add(resource);
    reply = resource ? exhausted(resource) : { status: 429, content: 'Too Many Requests' };
  }
  record.status = reply.status;
  const limits = resource && site.limits.headers(client, resource);
  return { ...reply, headers: { ...limits, ...reply.headers } };
}

async function serveTransfer(
  call: Call,
  kind: Transfer,
  serve: typeof serveGit | typeof serveResults,
) {
  call.strike(`${kind} ${++call.client.transfers[kind]}`);
  if (call.isBlocked) return { status: call.mishap === 'rate-limit' ? 429 : 500, content: '' };
  const reply = await answer(() => serve(call));
  if (call.mishap === 'kill') call.client.kill();
  const isLost = call.mishap === 'kill' || call.mishap === 'lost-response';
  return isLost ? { status: 502, content: '' } : reply;
}

function route(site: Site, clients: Client[], request: Request) {
  const path = request.url.pathname;
  const token = tokenOf(request);
  const denied = {
    status: 401,
    headers: { 'www-authenticate': 'Basic realm="GitHub"' },
    json: { message: 'Bad credentials', status: '401' },
  };

  if (/^\/(twirp|_apis)\//.test(path)) {
    const client = clients.find(({ job }) => job && job.runtimeToken === token);
    if (!client) return denied;
    const serve = path.startsWith('/twirp/') ? serveResults : serveCacheV1;
    const call = new Call(site, client, request);
    if (path.includes('ArtifactService')) return serveTransfer(call, 'upload', serve);
    return answer(() => serve(call));
  }
  if (isAppPage(request)) return answer(() => serveAppPage(site.world, request));
  // These take a code or an App's own signature, in place of a token.
  if (/\/app-manifests\/\w+\/conversions$|\/repos\/[^/]+\/[^/]+\/installation$/.test(path)) {
    if (path.endsWith('/conversions') && token) throw new Error('this route takes no token');
    return serveCounted(new Call(site, site.visitor, request), 'rest');
  }
  const client = clients.find((candidate) => candidate.token === token);
  if (!client) return denied;
  const call = new Call(site, client, request);
  if (isFetch(request)) return serveTransfer(call, 'fetch', serveAnyGit);
  if (/^\/[^/]+\/[^/]+\/(info\/refs|git-(upload|receive)-pack)$/.test(path))
    return isPush(request) ? serveCounted(call, 'git') : answer(() => serveAnyGit(call));
  return serveCounted(call, /^(\/api)?\/graphql$/.test(path) ? 'graphql' : 'rest');
}

/** Puts a world on loopback: the APIs, git and the results service, and blobs on another host. */
export async function serve(world: World, clients: Client[], report: Site['report']) {
  const site = {
    world,
    report,
    blobs: new Blobs(world),
    limits: new RateLimits(world),
    visitor: new Client('app'),
  };
  const options = { now: () => world.now, report };
  const main = await listen((request) => route(site, clients, request), options);
  const blobHost = await listen((request) => site.blobs.serve(request), options);
  const origin = `http://127.0.0.1:${main.port}`;
  const { ghes } = world.settings;
  site.blobs.origin = `http://localhost:${blobHost.port}`;
  world.serverUrl = ghes ? origin : `http://github.localhost:${main.port}`;
  installPushRules(world);
  return {
    origin,
    visitor: site.visitor,
    apiUrl: ghes ? `${origin}/api/v3` : origin,
    graphqlUrl: `${origin}${ghes ? '/api' : ''}/graphql`,
    close() {
      main.close();
      blobHost.close();
    },
  };
}
