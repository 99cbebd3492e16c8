import { accountNamed, roles } from '../../world/accounts.js';
import type { Comment, Post, Pull, Thread, Topic } from '../../world/entities.js';
import { enqueue, merge } from '../../world/merging.js';
import { setDraft } from '../../world/pulls.js';
import { found, Refusal } from '../../world/refusal.js';
import { reply, requestReview } from '../../world/reviews.js';
import { addComment, editBody, react, scopeOf, setAssignees } from '../../world/topics.js';
import { REPO } from '../../world/world.js';
import type { Call } from '../call.js';
import { deleteBranch } from '../rest/git-data.js';
import { updateTopic } from '../update-topic.js';
import { actorView } from './actors.js';
import { commentView, reactionView } from './posts.js';
import { pullView, queueEntryView } from './pulls.js';
import { nodeView, unknownNode } from './queries.js';
import { reviewCommentView, threadView } from './reviews.js';

const TOPICS = ['PullRequest', 'Issue'];
const COMMENTS = ['IssueComment', 'PullRequestReviewComment', 'PullRequestReview'];

function handlers(call: Call): Record<string, (input: any) => object> {
  const { world, viewer } = call;

  /** The node, once it is known to be of the right type and the viewer's to change. */
  function target<T>(id: string, ...types: string[]) {
    const entity: any = world.entities.get(id);
    found(types.includes(entity?.type) ? entity : undefined, unknownNode(id));
    const topic = TOPICS.includes(entity.type) ? entity : entity.topic;
    call.demand(topic ? scopeOf(topic) : 'pull-requests', 'write');
    return entity as T;
  }

  return {
    addPullRequestReviewThreadReply({ pullRequestReviewThreadId, body }) {
      const thread = target<Thread>(pullRequestReviewThreadId, 'PullRequestReviewThread');
      const comment = call.write('reply', body, () => reply(world, thread, viewer, body));
      return { comment: reviewCommentView(call, comment) };
    },
    resolveReviewThread({ threadId, resolutionReason }) {
      const thread = target<Thread>(threadId, 'PullRequestReviewThread');
      call.demand('contents', 'write');
      call.write(
        'resolve',
        '',
        () => !thread.resolvedBy && Object.assign(thread, { resolvedBy: viewer, resolutionReason }),
      );
      return { thread: threadView(call, thread) };
    },
    requestCopilotCodeReview({ pullRequestId }) {
      const pull = target<Pull>(pullRequestId, 'PullRequest');
      const success = call.write('request-review', roles.copilot.login, () =>
        requestReview(world, pull, roles.copilot, viewer),
      );
      const reason = world.settings.copilot_quota ? 'REQUEST_CONFLICT' : 'NO_QUOTA_REMAINING';
      const pullRequest = pullView(call, pull);
      return {
        success,
        failureReason: success ? null : reason,
        actor: actorView(call, viewer),
        pullRequest,
        reviewRequest: success ? pullRequest.reviewRequests().at(-1) : null,
      };
    },
    requestReviews({ pullRequestId, userIds = [], botIds = [], teamIds = [], union }) {
      if (union || teamIds.length) throw new Error('requestReviews only replaces users and bots');
      const pull = target<Pull>(pullRequestId, 'PullRequest');
      const wanted = [...userIds, ...botIds].map((id) =>
        found(Object.values(roles).find(({ nodeId }) => nodeId === id)),
      );
      call.write('other', wanted.map(({ login }) => login).join(', '), () => {
        pull.requested = pull.requested.filter((account) => wanted.includes(account));
        for (const account of wanted) requestReview(world, pull, account, viewer);
      });
      return { pullRequest: pullView(call, pull) };
    },
    addComment({ subjectId, body }) {
      const topic = target<Topic>(subjectId, ...TOPICS);
      const comment = call.write('comment', body, () => addComment(world, topic, viewer, body));
      const commentEdge = { node: commentView(call, comment) };
      return { commentEdge, subject: () => nodeView(call, subjectId) };
    },
    updateIssueComment({ id, body }) {
      const comment = target<Comment>(id, 'IssueComment');
      call.write('edit-comment', body, () => editBody(world, comment, viewer, body));
      return { issueComment: commentView(call, comment) };
    },
    minimizeComment({ subjectId, classifier }) {
      const post = target<Post>(subjectId, ...COMMENTS);
      call.write('other', '', () => (post.minimizedAs = classifier.toLowerCase()));
      return { minimizedComment: nodeView(call, subjectId) };
    },
    addReaction({ subjectId, content }) {
      const post = target<Post>(subjectId, ...TOPICS, ...COMMENTS);
      call.write('other', '', () => react(world, post, viewer, content));
      const reaction = post.reactions.find((it) => it.by === viewer && it.content === content)!;
      return { reaction: reactionView(call, reaction), subject: nodeView(call, subjectId) };
    },
    markPullRequestReadyForReview({ pullRequestId }) {
      const pull = target<Pull>(pullRequestId, 'PullRequest');
      call.write('ready', '', () => setDraft(world, pull, false, viewer));
      return { pullRequest: pullView(call, pull) };
    },
    enqueuePullRequest({ pullRequestId, expectedHeadOid }) {
      const pull = target<Pull>(pullRequestId, 'PullRequest');
      call.demand('contents', 'write');
      call.write('merge', '', () => enqueue(world, pull, viewer, expectedHeadOid));
      return { mergeQueueEntry: queueEntryView(call, pull) };
    },
    mergePullRequest({ pullRequestId, expectedHeadOid: sha, mergeMethod, ...input }) {
      const pull = target<Pull>(pullRequestId, 'PullRequest');
      call.demand('contents', 'write');
      const how = { sha, method: mergeMethod?.toLowerCase(), title: input.commitHeadline };
      const text = [input.commitHeadline, input.commitBody].filter(Boolean).join('\n\n');
      call.write('merge', text, () => merge(world, pull, viewer, how));
      return { pullRequest: pullView(call, pull), actor: actorView(call, viewer) };
    },
    updateRefs({ repositoryId, refUpdates: [{ name, beforeOid, afterOid }, ...others] }) {
      if (others.length || !/^0{40}$/.test(afterOid))
        throw new Error('updateRefs only deletes one branch');
      found(repositoryId === `R_${REPO.id}` || undefined, unknownNode(repositoryId));
      call.demand('contents', 'write');
      deleteBranch(call, name.replace(/^refs\//, ''), beforeOid);
      return {};
    },
    updatePullRequest({ pullRequestId, baseRefName, ...changes }) {
      const pull = target<Pull>(pullRequestId, 'PullRequest');
      updateTopic(call, pull, { ...changes, ...(baseRefName && { base: baseRefName }) });
      return { pullRequest: pullView(call, pull), actor: actorView(call, viewer) };
    },
    updateIssue({ id, ...changes }) {
      updateTopic(call, target<Topic>(id, 'Issue'), changes);
      return { issue: nodeView(call, id), actor: actorView(call, viewer) };
    },
    replaceActorsForAssignable({ assignableId, actorIds = [], actorLogins = [], assignees }) {
      if (assignees) throw new Error('replaceActorsForAssignable(assignees) is not modelled');
      const topic = target<Topic>(assignableId, ...TOPICS);
      const withId = (id: string) => Object.values(roles).find(({ nodeId }) => nodeId === id);
      const actors = [...actorIds.map(withId), ...actorLogins.map(accountNamed)].map((it) =>
        found(it),
      );
      const agent = roles['copilot-agent'];
      if (actors.includes(agent) && !topic.assignees.includes(agent) && viewer.type !== 'User')
        throw new Refusal(403, 'Assigning agents is not supported with installation tokens.');
      const logins = actors.map(({ login }) => login).join(', ');
      call.write('other', logins, () => setAssignees(world, topic, actors, viewer));
      return { assignable: nodeView(call, assignableId) };
    },
  };
}

export const mutations = (call: Call) =>
  Object.fromEntries(
    Object.entries(handlers(call)).map(([name, handler]) => [
      name,
      ({ input: { clientMutationId = null, ...input } }: any) => ({
        clientMutationId,
        ...handler(input),
      }),
    ]),
  );
