import { z } from 'zod';
import { messageOf, Outage } from '../model/errors.js';
import { type GitHub, PAGE_SIZE } from './client.js';
import { runSchema } from './runs.js';

const MAX_PAGES = 10;

const artifactSchema = z
  .object({
    id: z.number(),
    size_in_bytes: z.number(),
    expired: z.boolean(),
    workflow_run: z
      .object({
        id: z.number(),
        repository_id: z.number().optional(),
        head_repository_id: z.number().optional(),
      })
      .nullish(),
  })
  .transform(({ id, size_in_bytes: bytes, expired, workflow_run: run }) => ({
    id,
    bytes,
    expired,
    run: run?.id ?? null,
    fromFork: run?.repository_id === undefined || run.head_repository_id !== run.repository_id,
  }));
export type Artifact = z.infer<typeof artifactSchema>;

/**
 * Newest first, a page at a time, so that a reader can stop early. GitHub promises no order, so pages that
 * are not in that order are all read and sorted.
 */
export async function* listArtifacts(github: GitHub, name: string): AsyncGenerator<Artifact[]> {
  const schema = z.object({ total_count: z.number(), artifacts: z.array(artifactSchema) });
  let pending: Artifact[] = [];
  for (let page = 1; ; page++) {
    const params = { name, page, per_page: PAGE_SIZE };
    const { total_count: total, artifacts } = await github.rest(
      'GET /actions/artifacts',
      params,
      schema,
    );
    pending = [...pending, ...artifacts];
    const isLast = page === MAX_PAGES || page * PAGE_SIZE >= total;
    if (isLast || pending.every(({ id }, at) => id <= (pending[at - 1]?.id ?? id))) {
      yield pending.sort((a, b) => b.id - a.id);
      pending = [];
    }
    if (isLast) return;
  }
}

export async function findArtifactOf(
  github: GitHub,
  run: number,
  name: string,
): Promise<Artifact | undefined> {
  const schema = z.object({ artifacts: z.array(artifactSchema) });
  return (await github.find('GET /actions/runs/{run}/artifacts', { run, name }, schema))
    ?.artifacts[0];
}

export function readRun(github: GitHub, run: number): Promise<z.infer<typeof runSchema> | null> {
  return github.find('GET /actions/runs/{run}', { run }, runSchema);
}

export async function downloadArtifact(github: GitHub, id: number): Promise<Uint8Array | null> {
  const response = await github.download('GET /actions/artifacts/{id}/zip', { id });
  const bytes = await response?.arrayBuffer().catch((error: unknown) => {
    throw new Outage(`A download from GitHub broke off: ${messageOf(error)}`);
  });
  return bytes ? new Uint8Array(bytes) : null;
}

export function deleteArtifact(github: GitHub, { id }: Artifact): Promise<void> {
  return github.write('DELETE /actions/artifacts/{id}', { id });
}
