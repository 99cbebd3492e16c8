import { z } from 'zod';
import { CLOUD_AGENT } from '../model/actor.js';
import type { Commit } from '../model/snapshot.js';
import type { GitHub } from './client.js';
import { CHECKS, SUITES } from './pr-checks.js';
import { nodes, page, repositoryQuery } from './wire.js';

export const MAX_COMMITS = 100;
/** Copilot's cloud agent commits under several names, but always with this email address. */
const CLOUD_AGENT_ADDRESS = /^198982749\+/;

/** Parents cost one rate limit point for each PR, so they are read only for a single PR (`$alone`). */
export const COMMIT_FIELDS =
  'oid message author { name email } parents(first: 2) @include(if: $alone) { nodes { oid } }';
export const commitSchema = z.object({
  oid: z.string(),
  message: z.string(),
  author: z.object({ name: z.string().nullable(), email: z.string().nullable() }).nullable(),
  parents: nodes(z.object({ oid: z.string() })).default([]),
});
type WireCommit = z.infer<typeof commitSchema>;

export const HEAD_FRAGMENT = `fragment Head on Commit {
  id ${COMMIT_FIELDS} ${SUITES.select('first: $page')} ${CHECKS.select('first: $page')}
}`;
export const headSchema = commitSchema.extend({
  id: z.string(),
  checkSuites: page(SUITES.node),
  statusCheckRollup: z.object({ contexts: page(CHECKS.node) }).nullable(),
});
export type WireHead = z.infer<typeof headSchema>;

export async function readHead(github: GitHub, sha: string): Promise<WireHead> {
  const query = repositoryQuery(
    '$sha: GitObjectID!, $page: Int!, $alone: Boolean = true',
    'object(oid: $sha) { ...Head }',
  );
  const schema = z.object({ object: headSchema });
  const read = (page: number) => github.query(`${query}\n${HEAD_FRAGMENT}`, { sha, page }, schema);
  return (await github.pageSizes.read('pr', read)).object;
}

/** Each commit after its parents, and the head last. GitHub can list them in any order. */
export function orderCommits(listed: readonly WireCommit[], head: WireCommit | null): Commit[] {
  // A list that is full may have no room for the head.
  const all = head && listed.length === MAX_COMMITS ? [...listed, head] : listed;
  const left = new Map(all.map((commit) => [commit.oid, commit]));
  const ordered: WireCommit[] = [];
  const place = ({ oid }: { oid: string }) => {
    const commit = left.get(oid);
    if (!commit) return;
    left.delete(oid);
    commit.parents.forEach(place);
    ordered.push(commit);
  };
  all.filter(({ oid }) => oid !== head?.oid).forEach(place);
  if (head) place(head);
  return ordered.slice(-MAX_COMMITS).map(({ oid: sha, message, author, parents }) => ({
    sha,
    message,
    parents: parents.map(({ oid }) => oid),
    bot: /([\w-]+)\[bot\]/.exec(`${author?.name ?? ''} ${author?.email ?? ''}`)?.[1],
    byCloudAgent:
      author?.name === `${CLOUD_AGENT}[bot]` || CLOUD_AGENT_ADDRESS.test(author?.email ?? ''),
  }));
}
