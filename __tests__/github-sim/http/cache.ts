import { found, Refusal } from '../world/refusal.js';
import type { Call } from './call.js';
import { jsonOf, type Reply } from './exchange.js';

/** The job's own ref comes before the default branch, an exact key before the newest prefix. */
function lookUp({ world, client, site }: Call, keys: string[], version: string) {
  for (const ref of [client.job!.ref, 'refs/heads/main']) {
    const entries = world.caches.filter(
      (entry) => entry.archive && entry.ref === ref && entry.version === version,
    );
    for (const key of keys) {
      const entry =
        entries.find((candidate) => candidate.key === key) ??
        entries.findLast((candidate) => candidate.key.startsWith(key));
      if (!entry) continue;
      const url = site.blobs.downloadUrl('application/octet-stream', () => entry.archive!);
      return { key: entry.key, ref, url };
    }
  }
  return undefined;
}

const ownEntry = ({ world, client }: Call, key: string, version: string) =>
  world.caches.find(
    (entry) => entry.key === key && entry.version === version && entry.ref === client.job!.ref,
  );

function reserve(call: Call, key: string, version: string) {
  const { ref, cacheMode } = call.client.job!;
  if (cacheMode !== 'write') throw new Refusal(403, 'cache write denied: token is read-only');
  if (ownEntry(call, key, version)) throw new Refusal(409, 'cache entry already exists');
  const id = call.world.nextId();
  call.world.caches.push({ id, key, version, ref });
  return id;
}

export const cacheService: Record<string, (call: Call, input: any) => object> = {
  CreateCacheEntry(call, { key, version }) {
    const id = reserve(call, key, version);
    return { ok: true, signed_upload_url: call.site.blobs.uploadUrl(`cache-${id}`) };
  },
  FinalizeCacheEntryUpload(call, { key, version }) {
    const entry = found(ownEntry(call, key, version));
    entry.archive = found(call.site.blobs.uploaded(`cache-${entry.id}`));
    return { ok: true, entry_id: String(entry.id) };
  },
  GetCacheEntryDownloadURL(call, { key, restore_keys = [], version }) {
    const hit = lookUp(call, [key, ...restore_keys], version);
    return hit ? { ok: true, matched_key: hit.key, signed_download_url: hit.url } : { ok: false };
  },
};

/** The older protocol, which GitHub Enterprise Server speaks. */
export function serveCacheV1(call: Call): Reply {
  const { request, world } = call;
  const query = request.url.searchParams;
  const [resource, id] = request.url.pathname.replace('/_apis/artifactcache/', '').split('/');
  if (request.method === 'GET' && resource === 'cache') {
    const hit = lookUp(call, query.get('keys')!.split(','), query.get('version')!);
    if (!hit) return { status: 204 };
    return { status: 200, json: { cacheKey: hit.key, scope: hit.ref, archiveLocation: hit.url } };
  }
  if (resource !== 'caches' || request.method === 'GET') throw new Error('unknown route');
  if (!id) {
    const { key, version } = jsonOf(request);
    return { status: 201, json: { cacheId: reserve(call, key, version) } };
  }
  const entry = found(world.caches.find((candidate) => candidate.id === Number(id)));
  if (request.method === 'PATCH') {
    if (!request.headers['content-range']?.startsWith('bytes 0-'))
      throw new Error('a cache upload in several chunks is not modelled');
    entry.archive = request.body;
  }
  return { status: 204 };
}
