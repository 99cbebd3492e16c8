import { z } from 'zod';
import type { Answers } from '../model/need.js';
import { withoutSection } from '../parse/description-section.js';
import { parseDescription } from '../parse/description.js';
import type { GitHub } from './client.js';
import { isNotFound } from './failures.js';
import { inRepository, repositoryQuery } from './wire.js';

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
    if (isNotFound(error)) {
      return { state: 'missing', dependsOn: [] };
    }
    throw error;
  }
}
