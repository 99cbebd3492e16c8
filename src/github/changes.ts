import { z } from 'zod';
import type { Answers, NeedArgs } from '../model/need.js';
import type { FilePatch } from '../model/patch.js';
import { parseHunks } from '../parse/hunks.js';
import { ownChange, type ChangedFile } from '../parse/own-change.js';
import type { GitHub } from './client.js';

/** A comparison lists no more files than this. */
const COMPARE_LIMIT = 300;

const fileSchema = z
  .object({
    filename: z.string(),
    previous_filename: z.string().optional(),
    status: z.string(),
    sha: z.string().nullable(),
    patch: z.string().optional(),
  })
  .transform(({ filename: path, previous_filename: from, status, sha: blob, patch }) => ({
    path,
    from,
    blob,
    patch: patch ?? null,
    change:
      status === 'added'
        ? ('added' as const)
        : status === 'removed'
          ? ('deleted' as const)
          : ('modified' as const),
  }));
const filesOf = z
  .object({ files: z.array(fileSchema).default([]) })
  .transform(({ files }) => files);

export async function readPrFiles(github: GitHub, pr: number): Promise<ChangedFile[]> {
  const call = { route: 'GET /pulls/{pull_number}/files', params: { pull_number: pr } } as const;
  return github.list({ ...call, permission: 'pull-requests: read' }, z.array(fileSchema));
}

/** GitHub gives no file modes here, so links and submodules look like files. */
export async function readCommit(github: GitHub, sha: string): Promise<FilePatch[]> {
  const files = await github.list(
    { route: 'GET /commits/{ref}', params: { ref: sha }, permission: 'contents: read' },
    filesOf,
  );
  return files.flatMap(({ path, from, change, patch }): FilePatch[] => {
    const file = {
      path,
      change,
      mode: '100644',
      binary: patch === null && !from,
      ...parseHunks(patch ?? ''),
    };
    return from
      ? [{ ...file, path: from, change: 'deleted', added: [], removed: [] }, file]
      : [file];
  });
}

function compare<T>(
  github: GitHub,
  base: string,
  head: string,
  schema: z.ZodType<T>,
): Promise<T | null> {
  const params = { basehead: `${base}...${head}`, per_page: 1 };
  return github.find(
    { route: 'GET /compare/{basehead}', params, permission: 'contents: read' },
    schema,
  );
}

export async function readOwnChange(
  github: GitHub,
  { base, from, to }: NeedArgs['own-change'],
): Promise<Answers['own-change']> {
  const before = await compare(github, base, from, filesOf);
  const after = await compare(github, base, to, filesOf);
  if (!before || !after || Math.max(before.length, after.length) >= COMPARE_LIMIT) return null;
  return ownChange(before, after);
}

export async function readBehind(
  github: GitHub,
  { head, base }: NeedArgs['behind'],
): Promise<boolean> {
  const comparison = await compare(github, base, head, z.object({ behind_by: z.number() }));
  return (comparison?.behind_by ?? 0) > 0;
}

export async function readFileAt(
  github: GitHub,
  { head, path }: NeedArgs['head-file'],
): Promise<string | null> {
  if (path.startsWith('/') || path.split('/').includes('..')) return null;
  const found = await github.find(
    { route: 'GET /contents/{path}', params: { path, ref: head }, permission: 'contents: read' },
    z.union([z.object({ content: z.string() }), z.unknown().transform(() => null)]),
  );
  return found && Buffer.from(found.content, 'base64').toString();
}
