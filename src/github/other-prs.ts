import { z } from 'zod';
import { CLOUD_AGENT } from '../model/actor.js';
import type { Answers, NeedArgs } from '../model/need.js';
import type { GitHub } from './client.js';
import { allPages } from './paged-field.js';
import { actor, ACTOR, labels, nodes, page, PAGE_INFO, repositoryQuery } from './wire.js';

const prHead = z.object({ number: z.number(), headRefOid: z.string() });
const candidateSchema = prHead.extend({
  author: actor,
  labels: labels.nullable().transform((names) => names ?? []),
  files: page(z.object({ path: z.string() })).nullable(),
});
type Candidate = z.infer<typeof candidateSchema>;

function pathsOf(candidate: Candidate | undefined): string[] | null {
  const files = candidate?.files;
  return files?.next === null && !files.hasHole ? files.nodes.map(({ path }) => path) : null;
}

export async function readRivals(
  github: GitHub,
  { pr, base }: NeedArgs['rivals'],
): Promise<Answers['rivals']> {
  const query = repositoryQuery(
    '$base: String!, $after: String',
    `rivals: pullRequests(states: OPEN, baseRefName: $base, first: 50, after: $after, orderBy: { field: CREATED_AT, direction: ASC }) {
      ${PAGE_INFO}
      nodes {
        number headRefOid author ${ACTOR} labels(first: 100) { nodes { name } }
        files(first: 100) { ${PAGE_INFO} nodes { path } }
      }
    }`,
  );
  const schema = z.object({ rivals: page(candidateSchema) });
  const { nodes: candidates } = await allPages(
    async (after) => (await github.query(query, { base, after }, schema)).rivals,
    (found) => found.some(({ number }) => number >= pr),
  );

  const own = pathsOf(candidates.find(({ number }) => number === pr));
  // A PR whose file list is cut short may overlap, so it is kept for git to check.
  const overlaps = (candidate: Candidate) => {
    const theirs = pathsOf(candidate);
    return !own || !theirs || theirs.some((path) => own.includes(path));
  };
  return candidates
    .filter((candidate) => candidate.number < pr && overlaps(candidate))
    .map(({ number, headRefOid: head, author, labels }) => ({ number, head, author, labels }));
}

export async function readBranchUsers(
  github: GitHub,
  branch: string,
): Promise<Answers['branch-users']> {
  const query = repositoryQuery(
    '$branch: String!',
    `above: pullRequests(states: OPEN, baseRefName: $branch, first: 100) { nodes { number isCrossRepository } }
     beside: pullRequests(states: OPEN, headRefName: $branch, first: 100) { nodes { number isCrossRepository } }`,
  );
  const prs = nodes(z.object({ number: z.number(), isCrossRepository: z.boolean() }).nullable());
  const { above, beside } = await github.query(
    query,
    { branch },
    z.object({ above: prs, beside: prs }),
  );
  // A fork can give its branch the same name.
  return [...above, ...beside.filter((pr) => !pr?.isCrossRepository)].map(
    (pr) => pr?.number ?? null,
  );
}

/** The open PRs whose head is this commit. An event's own list is empty for a fork. */
export async function findPrsByHead(
  github: GitHub,
  head: { sha: string; branch: string | null },
): Promise<number[]> {
  const query = repositoryQuery(
    '$branch: String, $after: String',
    `beside: pullRequests(states: OPEN, headRefName: $branch, first: 100, after: $after) { ${PAGE_INFO} nodes { number headRefOid } }`,
  );
  const schema = z.object({ beside: page(prHead) });
  const branch = head.branch ?? undefined;
  const { nodes: prs } = await allPages(
    async (after) => (await github.query(query, { branch, after }, schema)).beside,
  );
  return prs.filter(({ headRefOid }) => headRefOid === head.sha).map(({ number }) => number);
}

const MAX_COMMENT_PAGES = 10;
const commentSchema = z
  .object({
    issue_url: z.string(),
    body: z.string().default(''),
    user: z.object({ id: z.number(), login: z.string(), type: z.string() }).nullable(),
  })
  .transform(({ issue_url: url, body, user }) => ({
    number: Number(url.split('/').at(-1)),
    body,
    author: actor.parse(
      user && {
        __typename: user.type,
        // REST gives Copilot's reviewer and its cloud agent this one name.
        login: user.login === 'Copilot' ? CLOUD_AGENT : user.login,
        databaseId: user.id,
      },
    ),
  }));

/** The comments of all issues and PRs that were written or edited since a UTC day began. */
export function readCommentsSince(
  github: GitHub,
  day: string,
): Promise<z.infer<typeof commentSchema>[]> {
  const query = { since: `${day}T00:00:00Z`, sort: 'updated', direction: 'desc' };
  return github.list('GET /issues/comments', query, z.array(commentSchema), MAX_COMMENT_PAGES);
}
