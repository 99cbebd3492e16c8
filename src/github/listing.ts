import { z } from 'zod';
import { Outage } from '../model/errors.js';
import type { PullRequest, Snapshot } from '../model/snapshot.js';
import type { Listing } from '../model/sweep.js';
import { digest } from '../text/digest.js';
import type { GitHub } from './client.js';
import { graphqlFailure, MissingPermission, parseReply, RateLimited } from './failures.js';
import { mergeStateOf } from './pr-fields.js';
import { ACTOR, actor, labels, page, type Page, PAGE_INFO, repositoryQuery, time } from './wire.js';

export interface PrList {
  readonly prs: readonly Listing[];
  /** False when some open PRs may be missing. */
  readonly complete: boolean;
}

const SUITES = 'checkSuites(last: 50) { totalCount nodes { status conclusion updatedAt } }';
/**
 * The last commit that GitHub lists need not be the PR's head. The rollup and the branch both point
 * to the head.
 */
const CI = `statusCheckRollup {
  contexts { checkRunCountsByState { state count } }
  commit { status { contexts { context state description } } ${SUITES} }
}
headRef { target { oid ... on Commit { ${SUITES} } } }`;

/** The GraphQL fields that reveal each change. Checks and resolved threads do not move `updatedAt`. */
const SHOWN_BY: Record<Exclude<keyof Snapshot, 'pr'> | keyof PullRequest, string> = {
  // The sweep reads the settings file once, for all PRs.
  repo: '',
  head: 'headRefOid',
  base: 'baseRefName baseRef @include(if: $withBase) { target { oid } }',
  title: 'title',
  labels: 'labels(first: 100) { nodes { name } }',
  draft: 'isDraft',
  forkToPush: 'maintainerCanModify',
  queue: 'isInMergeQueue',
  reviewDecision: 'reviewDecision',
  runs: CI,
  checks: CI,
  reviews: 'reviews { totalCount }',
  threads: 'reviewThreads(last: 100) { totalCount nodes { isResolved } }',
  // An edit does not move the PR's `updatedAt`, and bots edit their comments in place.
  comments:
    'comments(first: 1, orderBy: { field: UPDATED_AT, direction: DESC }) { totalCount nodes { updatedAt } }',
  reactions: 'reactions(last: 1) { totalCount nodes { createdAt } }',
  body: 'updatedAt',
  state: 'updatedAt',
  autoMerge: 'updatedAt',
  events: 'updatedAt',
  requestedReviewers: 'updatedAt',
  unread: 'updatedAt',
  assignees: 'updatedAt',
  editedAt: 'updatedAt',
  mergedBy: 'updatedAt',
  commits: 'headRefOid',
  empty: 'headRefOid',
  firstSuiteAt: CI,
  // These fields never change, or the sweep compares them separately.
  id: '',
  number: '',
  url: '',
  author: '',
  createdAt: '',
  fork: '',
  forkOwner: '',
  now: '',
  rules: '',
  mergeState: '',
};

export const LISTING_QUERY = repositoryQuery(
  '$first: Int!, $after: String, $withBase: Boolean!',
  `pullRequests(states: OPEN, first: $first, after: $after, orderBy: { field: CREATED_AT, direction: ASC }) {
    ${PAGE_INFO}
    nodes {
      number url createdAt author ${ACTOR} mergeable mergeStateStatus headRefName isCrossRepository
      ${[...new Set(Object.values(SHOWN_BY))].join(' ')}
    }
  }`,
);

/** GitHub shows no check suites on a fork's branch, so a head with no checks needs a second query. */
type Listed = Listing & { readonly unseenHead: string | null };

const listing = z
  .looseObject({
    number: z.number(),
    title: z.string(),
    url: z.string(),
    createdAt: time,
    isDraft: z.boolean(),
    author: actor,
    labels,
    mergeable: z.string(),
    mergeStateStatus: z.string(),
    baseRefName: z.string(),
    headRefName: z.string(),
    isCrossRepository: z.boolean(),
    headRefOid: z.string(),
  })
  .transform(({ mergeable, mergeStateStatus, headRefName, isCrossRepository, ...wire }): Listed => {
    const { number, title, url, author, labels, createdAt, isDraft: draft } = wire;
    const mergeState = mergeStateOf({ mergeable, mergeStateStatus });
    return {
      number,
      title,
      url,
      author,
      labels,
      createdAt,
      draft,
      mergeState,
      base: wire.baseRefName,
      head: isCrossRepository ? null : headRefName,
      fingerprint: digest(wire),
      unseenHead: isCrossRepository && !wire.statusCheckRollup ? wire.headRefOid : null,
    };
  });

const replySchema = z.object({
  repository: z.object({ pullRequests: page(listing.nullable().catch(null)) }),
});

export async function listOpenPrs(
  github: GitHub,
  { mayGoOn, withBase }: { mayGoOn: () => boolean; withBase: boolean },
): Promise<PrList> {
  let look: PrList | undefined;
  let after: string | null = null;
  for (;;) {
    let found: Page<Listing>;
    try {
      found = await github.pageSizes.read('listing', (first) =>
        readPage(github, { first, after, withBase }),
      );
    } catch (error) {
      if (error instanceof Outage && look) return { ...look, complete: false };
      throw error;
    }
    const complete: boolean = (look?.complete ?? true) && !found.hasHole;
    look = { prs: [...(look?.prs ?? []), ...found.nodes], complete };
    after = found.next;
    if (!after) return look;
    if (!mayGoOn()) return { ...look, complete: false };
  }
}

async function readPage(github: GitHub, variables: object): Promise<Page<Listing>> {
  const { data, errors } = await github.partialGraphql(LISTING_QUERY, variables);
  for (const error of errors) {
    const failure = graphqlFailure(error);
    const isGeneral = failure instanceof MissingPermission || failure instanceof RateLimited;
    // One PR that GitHub cannot resolve leaves a hole in its page, and the rest is good.
    if (isGeneral || error.path.length < 4) throw failure;
  }
  const { nodes, next, hasHole } = parseReply(replySchema, data).repository.pullRequests;
  const prs = nodes.filter((pr) => pr !== null);
  return {
    nodes: await withUnseenSuites(github, prs),
    next,
    hasHole: hasHole === true || prs.length < nodes.length,
  };
}

async function withUnseenSuites(github: GitHub, prs: readonly Listed[]): Promise<Listing[]> {
  const heads = prs.flatMap(({ number, unseenHead: sha }) =>
    sha ? `head${number}: object(oid: ${JSON.stringify(sha)}) { ... on Commit { ${SUITES} } }` : [],
  );
  if (heads.length === 0) return [...prs];
  const suites = await github.query(repositoryQuery('', heads.join(' ')), {}, z.looseObject({}));
  return prs.map(({ unseenHead, ...pr }) =>
    unseenHead ? { ...pr, fingerprint: digest([pr.fingerprint, suites[`head${pr.number}`]]) } : pr,
  );
}
