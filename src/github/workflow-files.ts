import { z } from 'zod';
import type { GitHub } from './client.js';
import { repositoryQuery } from './wire.js';

const entry = z.object({
  name: z.string(),
  object: z.object({ text: z.string().nullish() }).nullable(),
});

/** The workflow files of a commit, in one request. */
export async function readWorkflowFiles(
  github: GitHub,
  sha: string,
): Promise<{ path: string; text: string }[]> {
  const query = repositoryQuery(
    '$folder: String!',
    'object(expression: $folder) { ... on Tree { entries { name object { ... on Blob { text } } } } }',
  );
  const schema = z.object({ object: z.object({ entries: z.array(entry).default([]) }).nullable() });
  const { object } = await github.query(query, { folder: `${sha}:.github/workflows` }, schema);
  return (object?.entries ?? [])
    .filter(({ name }) => /\.ya?ml$/.test(name))
    .map(({ name, object }) => ({ path: `.github/workflows/${name}`, text: object?.text ?? '' }));
}
