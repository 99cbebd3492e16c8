import { z } from 'zod';
import type { Answers, NeedArgs } from '../model/need.js';
import { withoutSection } from '../parse/description-section.js';
import { parseDescription } from '../parse/description.js';
import { parseMarker } from '../parse/marker.js';
import type { GitHub } from './client.js';
import { Refusal } from './failures.js';
import type { Writers } from './people.js';
import { ACTOR, actor, inRepository, nodes, repositoryQuery, time } from './wire.js';

export async function readDependency(
  github: GitHub,
  number: number,
): Promise<Answers['dependency']> {
  const query = repositoryQuery(
    '$number: Int!',
    `issueOrPullRequest(number: $number) {
      ... on PullRequest { prState: state body }
      ... on Issue { issueState: state body }
    }`,
  );
  const schema = z.object({
    issueOrPullRequest: z.object({
      prState: z.string().optional(),
      issueState: z.string().optional(),
      body: z.string(),
    }),
  });
  try {
    const { prState, issueState, body } = (
      await github.graphql(query, { number }, inRepository(schema))
    ).issueOrPullRequest;
    if (prState === 'CLOSED') return { state: 'abandoned', dependsOn: [] };
    if ((prState ?? issueState) !== 'OPEN') return { state: 'done', dependsOn: [] };
    return { state: 'open', dependsOn: parseDescription(withoutSection(body)).dependsOn };
  } catch (error) {
    if (error instanceof Refusal && error.status === 404) {
      return { state: 'missing', dependsOn: [] };
    }
    throw error;
  }
}

export const ISSUE_FIELDS = `number title body lastEditedAt author ${ACTOR} editor ${ACTOR}
  labelings: timelineItems(last: 20, itemTypes: [LABELED_EVENT]) {
    nodes { ... on LabeledEvent { createdAt label { name } actor ${ACTOR} } }
  }`;

export const issueSchema = z.object({
  number: z.number(),
  title: z.string(),
  body: z.string(),
  lastEditedAt: time.nullable(),
  author: actor,
  editor: actor,
  labelings: nodes(z.object({ createdAt: time, label: z.object({ name: z.string() }), actor })),
});

/** Whether a writer wrote the issue's text, or labelled it as it now stands. */
export async function isVouchedFor(
  issue: z.infer<typeof issueSchema>,
  writers: Writers,
): Promise<boolean> {
  const { author, editor, lastEditedAt, labelings } = issue;
  const writes = async ({ bot, login }: typeof author) => !bot && (await writers.has(login));
  if (await writes(author)) return true;
  const untouchedSince = lastEditedAt === null || (await writes(editor)) ? 0 : lastEditedAt;
  for (const labeling of labelings) {
    if (labeling.createdAt >= untouchedSince && (await writes(labeling.actor))) return true;
  }
  return false;
}

export async function readLinkedIssues(
  github: GitHub,
  writers: Writers,
  pr: number,
): Promise<Answers['linked-issues']> {
  const query = repositoryQuery(
    '$pr: Int!',
    `pullRequest(number: $pr) { closingIssuesReferences(first: 10) { nodes { ${ISSUE_FIELDS} } } }`,
  );
  const schema = z.object({
    pullRequest: z.object({ closingIssuesReferences: nodes(issueSchema) }),
  });
  const { pullRequest } = await github.graphql(query, { pr }, inRepository(schema));
  const vouched = [];
  for (const issue of pullRequest.closingIssuesReferences) {
    const { number, title, body } = issue;
    if (await isVouchedFor(issue, writers)) vouched.push({ number, title, body });
  }
  return vouched;
}

const listedIssue = z.object({
  number: z.number(),
  body: z.string().nullish(),
  user: z.object({ login: z.string(), type: z.string() }).nullable(),
});

/** The witness of a `plan`. Search lags too much to be one. */
export async function findPlannedIssue(
  github: GitHub,
  writers: Writers,
  { pr, finding, since }: NeedArgs['planned-issue'],
): Promise<number | null> {
  const params = { state: 'all', since: new Date(since).toISOString() };
  const issues = await github.list(
    { route: 'GET /issues', params, permission: 'issues: write' },
    z.array(listedIssue),
  );
  for (const { number, body, user } of issues) {
    const marker = parseMarker(body ?? '');
    if (marker?.kind !== 'issue' || marker.pr !== pr || marker.finding !== finding || !user) {
      continue;
    }
    if (user.type === 'Bot' || (await writers.has(user.login))) return number;
  }
  return null;
}

/** Returns whether it had to be changed. */
export async function keepIssueBody(
  github: GitHub,
  number: number,
  body: string,
): Promise<boolean> {
  const call = { params: { issue_number: number }, permission: 'issues: write' } as const;
  const issue = await github.rest(
    { ...call, route: 'GET /issues/{issue_number}' },
    listedIssue.extend({ pull_request: z.unknown().optional() }),
  );
  if (issue.pull_request) throw new Refusal(422, `#${number} is a pull request, not an issue.`);
  if (issue.body === body) return false;
  await github.rest(
    { ...call, route: 'PATCH /issues/{issue_number}', params: { ...call.params, body } },
    z.unknown(),
  );
  return true;
}
