import { z } from 'zod';
import type { Answers, NeedArgs } from '../model/need.js';
import type { ChangedFile, FilePatch } from '../model/patch.js';
import { parseHunks } from '../text/diff/hunks.js';
import { ownChange } from '../text/diff/own-change.js';
import type { GitHub } from './client.js';

/** A comparison lists no more files than this. */
const COMPARE_LIMIT = 300;

const CHANGES: Readonly<Record<string, FilePatch['change']>> = {
  added: 'added',
  removed: 'deleted',
};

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
    change: CHANGES[status] ?? 'modified',
  }));
const filesOf = z
  .object({ files: z.array(fileSchema).default([]) })
  .transform(({ files }) => files);

export function readPrFiles(github: GitHub, pr: number): Promise<ChangedFile[]> {
  return github.list('GET /pulls/{pr}/files', { pr }, z.array(fileSchema));
}

/** GitHub gives no file modes here, so links and submodules look like files. */
export async function readCommit(github: GitHub, sha: string): Promise<FilePatch[]> {
  const files = await github.list('GET /commits/{sha}', { sha }, filesOf);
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

function compare<T>(github: GitHub, range: string, schema: z.ZodType<T>): Promise<T | null> {
  return github.find('GET /compare/{range}', { range, per_page: 1 }, schema);
}

export async function readOwnChange(
  github: GitHub,
  { base, from, to }: NeedArgs['own-change'],
): Promise<Answers['own-change']> {
  const before = await compare(github, `${base}...${from}`, filesOf);
  const after = await compare(github, `${base}...${to}`, filesOf);
  if (!before || !after || Math.max(before.length, after.length) >= COMPARE_LIMIT) return null;
  return ownChange(before, after);
}

export async function readBehind(
  github: GitHub,
  { head, base }: NeedArgs['behind'],
): Promise<boolean> {
  const comparison = await compare(
    github,
    `${base}...${head}`,
    z.object({ behind_by: z.number() }),
  );
  return (comparison?.behind_by ?? 0) > 0;
}
