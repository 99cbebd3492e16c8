import { z } from 'zod';
import type { Actor } from '../model/actor.js';
import type { Answers, NeedArgs } from '../model/need.js';
import { withoutSection } from '../posts/description-section.js';
import { parseDescription } from '../manifest/description.js';
import { parseMarker } from '../posts/marker.js';
import type { GitHub } from './client.js';
import { nullOn } from './failures.js';
import type { Writers } from './people.js';
import { actor, ACTOR, nodes, repositoryQuery, time, visibleNodes } from './wire.js';

export const ISSUE_FIELDS = `number title body lastEditedAt author ${ACTOR} editor ${ACTOR}
  renames: timelineItems(last: 20, itemTypes: [RENAMED_TITLE_EVENT]) {
    nodes { ... on RenamedTitleEvent { createdAt actor ${ACTOR} } }
  }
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
  renames: nodes(z.object({ createdAt: time, actor })),
  labelings: nodes(z.object({ createdAt: time, label: z.object({ name: z.string() }), actor })),
});

/** Whether a writer has labelled the issue, and nobody but writers has changed its text since. */
export async function isLabelledByWriter(
  issue: z.infer<typeof issueSchema>,
  writers: Writers,
): Promise<boolean> {
  const { editor, lastEditedAt, renames, labelings } = issue;
  const bodyEdits = lastEditedAt ? [{ actor: editor, createdAt: lastEditedAt }] : [];
  let trustedSince = 0;
  for (const edit of [...renames, ...bodyEdits]) {
    if (!(await writes(edit.actor, writers))) trustedSince = Math.max(trustedSince, edit.createdAt);
  }
  for (const labeling of labelings) {
    if (labeling.createdAt >= trustedSince && (await writes(labeling.actor, writers))) return true;
  }
  return false;
}

async function writes({ bot, login }: Actor, writers: Writers): Promise<boolean> {
  return !bot && (await writers.has(login));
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
    pullRequest: z.object({ closingIssuesReferences: visibleNodes(issueSchema) }),
  });
  const { pullRequest } = await github.query(query, { pr }, schema);
  const vouched = [];
  for (const issue of pullRequest.closingIssuesReferences) {
    const { number, title, body } = issue;
    if ((await writes(issue.author, writers)) || (await isLabelledByWriter(issue, writers))) {
      vouched.push({ number, title, body });
    }
  }
  return vouched;
}

const listedIssue = z.object({
  number: z.number(),
  body: z.string().nullish(),
  user: z.object({ login: z.string(), type: z.string() }).nullable(),
});

/** Finds the issue that `/babysit plan` opened. It lists issues because search results lag behind. */
export async function findPlannedIssue(
  github: GitHub,
  writers: Writers,
  { pr, finding, since }: NeedArgs['planned-issue'],
): Promise<number | null> {
  const params = { state: 'all', since: new Date(since).toISOString() };
  const issues = await github.list('GET /issues', params, z.array(listedIssue));
  for (const { number, body, user } of issues) {
    const marker = parseMarker(body ?? '');
    const matches = marker?.kind === 'issue' && marker.pr === pr && marker.finding === finding;
    if (matches && user && (user.type === 'Bot' || (await writers.has(user.login)))) return number;
  }
  return null;
}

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
  const found = await github.query(query, { number }, schema).catch(nullOn(404));
  if (!found) return { state: 'missing', dependsOn: [] };
  const { prState, issueState, body } = found.issueOrPullRequest;
  if (prState === 'CLOSED') return { state: 'abandoned', dependsOn: [] };
  if ((prState ?? issueState) !== 'OPEN') return { state: 'done', dependsOn: [] };
  return { state: 'open', dependsOn: parseDescription(withoutSection(body)).dependsOn };
}
