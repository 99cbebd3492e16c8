import { createHash } from 'node:crypto';
import type { Artifact } from '../world/entities.js';
import { found, Refusal } from '../world/refusal.js';
import { DAY, iso } from '../world/world.js';
import { cacheService } from './cache.js';
import type { Call } from './call.js';
import { jsonOf, type Reply } from './exchange.js';

export const digestOf = ({ zip }: Artifact) =>
  `sha256:${createHash('sha256').update(zip).digest('hex')}`;

const ownArtifacts = ({ world, client }: Call) =>
  world.artifacts.filter(({ run }) => run === client.job!.run);
const named = (call: Call, name: string) =>
  ownArtifacts(call).find((artifact) => artifact.name === name);
const blobName = ({ client }: Call, name: string) => `artifact-${client.job!.run.id}-${name}`;

/** Days to keep each upload that is under way. */
const retention = new WeakMap<object, Record<string, number>>();

const artifactService: Record<string, (call: Call, input: any) => object> = {
  CreateArtifact(call, { name, expires_at }) {
    if (named(call, name))
      throw new Refusal(409, 'an artifact with this name already exists on the workflow run');
    // The client counts from the machine's clock, not from ours.
    const days = expires_at ? Math.round((Date.parse(expires_at) - Date.now()) / DAY) : 90;
    retention.set(call.client, { ...retention.get(call.client), [name]: days });
    return { ok: true, signed_upload_url: call.site.blobs.uploadUrl(blobName(call, name)) };
  },
  FinalizeArtifact(call, { name }) {
    const { world, client, site } = call;
    const artifact = world.create<Artifact>('Artifact', {
      name,
      run: client.job!.run,
      zip: found(site.blobs.uploaded(blobName(call, name))),
      expiresAt: world.now + retention.get(client)![name] * DAY,
    });
    world.artifacts.push(artifact);
    return { ok: true, artifact_id: String(artifact.id) };
  },
  ListArtifacts: (call, { name_filter, id_filter, ...ids }) => ({
    artifacts: ownArtifacts(call)
      .filter(({ name, id }) => name === (name_filter ?? name) && id === Number(id_filter ?? id))
      .map((artifact) => ({
        ...ids,
        database_id: String(artifact.id),
        name: artifact.name,
        size: String(artifact.zip.length),
        digest: digestOf(artifact),
        created_at: iso(artifact.createdAt),
      })),
  }),
  GetSignedArtifactURL(call, { name }) {
    const { zip } = found(named(call, name));
    return { signed_url: call.site.blobs.downloadUrl('application/zip', () => zip) };
  },
  DeleteArtifact(call, { name }) {
    const artifact = found(named(call, name));
    call.world.artifacts = call.world.artifacts.filter((other) => other !== artifact);
    return { ok: true, artifact_id: String(artifact.id) };
  },
};

const services: Record<string, typeof cacheService> = {
  '/twirp/github.actions.results.api.v1.ArtifactService': artifactService,
  '/twirp/github.actions.results.api.v1.CacheService': cacheService,
};

export function serveResults(call: Call): Reply {
  const [service, method] = call.request.url.pathname.split(/\/(?=\w+$)/);
  const handler = services[service]?.[method];
  if (!handler || call.world.settings.ghes) throw new Error('unknown route');
  try {
    return { status: 200, json: handler(call, jsonOf(call.request)) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { status: error.status, json: { msg: error.message } };
  }
}
