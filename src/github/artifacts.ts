import { z } from 'zod';
import type { GitHub } from './client.js';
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

/** Newest first. GitHub promises no order, and anyone's fork can add decoys, so every page is read. */
export async function listArtifacts(github: GitHub, name: string): Promise<Artifact[]> {
  const page = z
    .object({ artifacts: z.array(artifactSchema) })
    .transform(({ artifacts }) => artifacts);
  const call = {
    route: 'GET /actions/artifacts',
    params: { name },
    permission: 'actions: read',
  } as const;
  return (await github.list(call, page, MAX_PAGES)).sort((a, b) => b.id - a.id);
}

export function readRun(github: GitHub, run: number): Promise<z.infer<typeof runSchema> | null> {
  return github.find(
    { route: 'GET /actions/runs/{run_id}', params: { run_id: run }, permission: 'actions: read' },
    runSchema,
  );
}

export async function downloadArtifact(
  github: GitHub,
  { id }: Artifact,
): Promise<Uint8Array | null> {
  const response = await github.download({
    route: 'GET /actions/artifacts/{artifact_id}/{archive_format}',
    params: { artifact_id: id, archive_format: 'zip' },
    permission: 'actions: read',
  });
  return response && new Uint8Array(await response.arrayBuffer());
}

export async function deleteArtifact(github: GitHub, { id }: Artifact): Promise<void> {
  const call = {
    route: 'DELETE /actions/artifacts/{artifact_id}',
    params: { artifact_id: id },
  } as const;
  await github.rest({ ...call, permission: 'actions: write' }, z.unknown());
}
