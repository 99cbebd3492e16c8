import { z } from 'zod';
import type { NeedArgs } from '../model/need.js';
import type { GitHub } from './client.js';
import { blob, BLOB, repositoryQuery } from './wire.js';

const encoded = z.object({ content: z.string() });

/** An idle run does not load the decoder. */
async function textIn({ content }: z.infer<typeof encoded>): Promise<string> {
  return (await import('../text/decode.js')).decode(Buffer.from(content, 'base64'));
}

/** GraphQL gives no text for a file that it takes for binary, such as one in UTF-16. */
export async function readBlob(
  github: GitHub,
  { oid, text }: z.infer<typeof blob>,
): Promise<string> {
  if (oid === undefined) return '';
  return text ?? textIn(await github.rest('GET /git/blobs/{oid}', { oid }, encoded));
}

export async function readFileAt(
  github: GitHub,
  { head, path }: NeedArgs['head-file'],
): Promise<string | null> {
  if (path.startsWith('/') || path.split('/').includes('..')) return null;
  const file = encoded.nullable().catch(null);
  const found = await github.find('GET /contents/{path}', { path, ref: head }, file);
  return found && textIn(found);
}

const entry = z.object({ name: z.string(), object: blob.nullable() });

/** The workflow files of a commit. */
export async function readWorkflowFiles(
  github: GitHub,
  sha: string,
): Promise<{ path: string; text: string }[]> {
  const query = repositoryQuery(
    '$folder: String!',
    `object(expression: $folder) { ... on Tree { entries { name object ${BLOB} } } }`,
  );
  const schema = z.object({ object: z.object({ entries: z.array(entry).default([]) }).nullable() });
  const { object } = await github.query(query, { folder: `${sha}:.github/workflows` }, schema);
  return Promise.all(
    (object?.entries ?? [])
      .filter(({ name }) => /\.ya?ml$/.test(name))
      .map(async ({ name, object }) => ({
        path: `.github/workflows/${name}`,
        text: await readBlob(github, object ?? {}),
      })),
  );
}
