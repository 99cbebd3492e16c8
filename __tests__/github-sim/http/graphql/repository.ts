import { canWrite, roles } from '../../world/accounts.js';
import type { Topic } from '../../world/entities.js';
import { found } from '../../world/refusal.js';
import { REPO } from '../../world/world.js';
import type { Call } from '../call.js';
import { actorView } from './actors.js';
import { objectView } from './commits.js';
import { ordered } from './connection.js';
import { refView } from './refs.js';
import { issueOrPullView, labelView } from './topics.js';

function listed(call: Call, topics: Topic[], { states, labels, orderBy }: any) {
  const hasLabel = (topic: Topic) => (wanted: string) =>
    topic.labels.some((label) => label.toLowerCase() === wanted.toLowerCase());
  const matches = topics
    .filter((topic) => states?.includes(topic.state) ?? true)
    .filter((topic) => labels?.some(hasLabel(topic)) ?? true);
  return ordered(
    matches.map((topic) => issueOrPullView(call, topic)),
    orderBy,
  );
}

export function pullsView(call: Call, { headRefName, baseRefName, ...args }: any) {
  const pulls = call.world.pulls.filter(
    ({ head, base }) => head === (headRefName ?? head) && base === (baseRefName ?? base),
  );
  return listed(call, pulls, args);
}

function contentViews(call: Call) {
  const { world } = call;
  const issues = () => [...world.topics.values()].filter(({ type }) => type === 'Issue');
  const numbered =
    (kind: string, among: () => Topic[]) =>
    ({ number }: any) => {
      const topic = among().find((candidate) => candidate.number === number);
      const missing = `Could not resolve to ${kind} with the number of ${number}.`;
      return issueOrPullView(call, found(topic, missing));
    };
  return {
    defaultBranchRef: () => refView(call, 'main'),
    ref: ({ qualifiedName }: any) => refView(call, qualifiedName.replace(/^refs\/heads\//, '')),
    object({ expression, oid }: any) {
      call.demand('contents', 'read');
      return objectView(call, expression ?? oid);
    },
    label: ({ name }: any) =>
      [...world.topics.values()].some(({ labels }) => labels.includes(name))
        ? labelView(name)
        : null,
    pullRequest: numbered('a PullRequest', () => world.pulls),
    pullRequests: (args: object) => pullsView(call, args),
    issue: numbered('an Issue', issues),
    issueOrPullRequest: numbered('an issue or pull request', () => [...world.topics.values()]),
    issues({ filterBy, ...args }: any) {
      const {
        labels = args.labels,
        states = args.states,
        viewerSubscribed,
        ...rest
      } = filterBy ?? {};
      if (viewerSubscribed || Object.keys(rest).length)
        throw new Error('issues are filtered only by labels and states');
      return listed(call, issues(), { ...args, labels, states });
    },
    suggestedActors({ loginNames, query }: any) {
      // Only a user can hand work to the cloud agent.
      const offersAgent = call.client.kind === 'user' && !world.settings.ghes;
      return Object.values(roles)
        .filter((role) => canWrite(role) || (offersAgent && role === roles['copilot-agent']))
        .filter(({ login }) => login.includes(query ?? '') && (loginNames?.includes(login) ?? true))
        .map((account) => actorView(call, account));
    },
  };
}

export function repositoryView(call: Call, repo: typeof REPO) {
  const isFork = repo !== REPO;
  return {
    __typename: 'Repository',
    id: `R_${repo.id}`,
    databaseId: repo.id,
    name: repo.name,
    nameWithOwner: repo.fullName,
    owner: { __typename: isFork ? 'User' : 'Organization', id: `O_${repo.id}`, login: repo.owner },
    url: `${call.world.serverUrl}/${repo.fullName}`,
    isFork,
    isPrivate: true,
    isArchived: false,
    hasIssuesEnabled: true,
    autoMergeAllowed: true,
    mergeCommitAllowed: true,
    squashMergeAllowed: true,
    rebaseMergeAllowed: true,
    deleteBranchOnMerge: false,
    viewerPermission: call.client.kind === 'user' ? 'WRITE' : null,
    parent: (): object | null => (isFork ? repositoryView(call, REPO) : null),
    ...(!isFork && contentViews(call)),
  };
}
