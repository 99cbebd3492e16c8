import { roles } from '../../world/accounts.js';
import type { Run } from '../../world/entities.js';
import { found } from '../../world/refusal.js';
import { REPO } from '../../world/world.js';
import type { Call } from '../call.js';
import { actorView, userView } from './actors.js';
import { checkRunView, rollupView, suiteView, workflowRunView } from './checks.js';
import { commitView } from './commits.js';
import { commentView } from './posts.js';
import { repositoryView } from './repository.js';
import { reviewCommentView, reviewView, threadView } from './reviews.js';
import { issueOrPullView } from './topics.js';

const VIEWS: Record<string, (call: Call, entity: any) => object> = {
  PullRequest: issueOrPullView,
  Issue: issueOrPullView,
  IssueComment: commentView,
  PullRequestReview: reviewView,
  PullRequestReviewThread: threadView,
  PullRequestReviewComment: reviewCommentView,
  CheckRun: checkRunView,
  WorkflowRun: workflowRunView,
};

export const unknownNode = (id: string) =>
  `Could not resolve to a node with the global id of '${id}'`;

export function nodeView(call: Call, id: string) {
  const { entities, git } = call.world;
  const entity = entities.get(id);
  if (entity && !VIEWS[entity.type]) throw new Error(`${entity.type} as a node is not modelled`);
  if (entity) return VIEWS[entity.type](call, entity);
  if (id === `R_${REPO.id}`) return repositoryView(call, REPO);
  const [prefix, key] = id.split(/_(.*)/);
  if (prefix === 'CS' && entities.has(key)) return suiteView(call, entities.get(key) as Run);
  if (prefix === 'C' && git.resolve(key)) return commitView(call, key);
  if (prefix === 'SCR') return { __typename: 'StatusCheckRollup', ...rollupView(call, key) };
  const account = Object.values(roles).find(({ nodeId }) => nodeId === id);
  return found(actorView(call, account), unknownNode(id));
}

export const queries = (call: Call) => ({
  viewer: () => userView(call, call.viewer),
  node: ({ id }: any) => nodeView(call, id),
  nodes: ({ ids }: any) =>
    ids.map((id: string) => {
      try {
        return nodeView(call, id);
      } catch (error) {
        // An error among the items nulls that item alone.
        return error;
      }
    }),
  repository({ owner, name }: any) {
    const fullName = `${owner}/${name}`;
    const repo = fullName.toLowerCase() === REPO.fullName ? REPO : undefined;
    const missing = `Could not resolve to a Repository with the name '${fullName}'.`;
    return repositoryView(call, found(repo, missing));
  },
});
