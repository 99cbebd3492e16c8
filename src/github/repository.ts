import type { z } from 'zod';
import { UserError } from '../model/errors.js';
import type { Repo } from '../model/snapshot.js';
import type { GitHub } from './client.js';
import { nullOn } from './failures.js';
import { readBlob } from './files.js';
import { REPOSITORY_FIELDS, repositoryFields, repositoryQuery } from './wire.js';

type RepositoryFields = Pick<Repo, 'id' | 'defaultBranch' | 'settingsFile'>;

/** For a run that starts without a PR. A snapshot already includes these fields. */
export async function readRepository(github: GitHub): Promise<RepositoryFields> {
  const query = repositoryQuery('', REPOSITORY_FIELDS);
  const found = await github.query(query, {}, repositoryFields).catch(nullOn(404));
  if (!found) throw noSuchRepository(github);
  return completeRepository(github, found);
}

export async function completeRepository(
  github: GitHub,
  { id, defaultBranchRef, settingsFile }: z.infer<typeof repositoryFields>,
): Promise<RepositoryFields> {
  return {
    id,
    defaultBranch: defaultBranchRef.name,
    settingsFile: settingsFile && (await readBlob(github, settingsFile)),
  };
}

export function noSuchRepository({ repo }: GitHub): UserError {
  return new UserError(`${repo.owner}/${repo.name} does not exist, or the token cannot see it.`);
}
