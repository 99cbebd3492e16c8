import { z } from 'zod';
import { isCopilotReviewer } from '../model/actor.js';
import type { Write } from '../model/effect.js';
import type { Snapshot, Thread } from '../model/snapshot.js';
import { withSection } from '../posts/description-section.js';
import type { GitHub } from './client.js';
import { requestCopilot, withdrawCopilot } from './copilot-request.js';
import { MissingPermission, type Permission, Refusal } from './failures.js';
import { mutation } from './mutation.js';
import { ACKNOWLEDGEMENT } from './pr-conversation.js';

const PULL_REQUESTS = 'pull-requests: write';

/** Sends one write. A `Refusal` means that it did not happen; after an `Outage` it may have. */
export async function sendWrite(
  github: GitHub,
  { repo, pr, head, requestedReviewers, threads }: Snapshot,
  write: Exclude<Write, { kind: 'push' | 'dispatch' }>,
): Promise<void> {
  const mutate = async (name: string, input: object, permission: Permission = PULL_REQUESTS) => {
    await github.graphql(mutation(name), { input }, z.unknown(), permission);
  };
  const pull = { pr: pr.number };

  switch (write.kind) {
    case 'reply':
      return reply(
        github,
        pr.number,
        threads.find(({ id }) => id === write.thread),
        write.body,
      );
    case 'suggest':
      return github.write('POST /pulls/{pr}/reviews', {
        ...pull,
        commit_id: head.sha,
        event: 'COMMENT',
        body: write.body,
        comments: write.comments.map(({ path, startLine, line, body }) => ({
          path,
          body,
          line,
          side: 'RIGHT',
          ...(startLine < line && { start_line: startLine, start_side: 'RIGHT' }),
        })),
      });
    case 'resolve':
      return resolveThread(github, write.thread);
    case 'comment':
      return mutate('addComment', { subjectId: pr.id, body: write.body });
    case 'edit-comment':
      return mutate('updateIssueComment', { id: write.comment, body: write.body });
    case 'acknowledge':
      return mutate('addReaction', { subjectId: write.comment, content: ACKNOWLEDGEMENT });
    case 'minimize':
      return mutate('minimizeComment', { subjectId: write.comment, classifier: 'RESOLVED' });
    case 'request-copilot':
      // While a request that Copilot never answered is pending, GitHub takes no other.
      if (requestedReviewers.some(isCopilotReviewer)) await withdrawCopilot(github, pr);
      return requestCopilot(github, pr.id);
    case 'request-review':
      return github.write('POST /pulls/{pr}/requested_reviewers', {
        ...pull,
        reviewers: [write.login],
      });
    case 'rerun': {
      const { run, jobs } = write;
      if (jobs === 'all') return github.write('POST /actions/runs/{run}/rerun', { run });
      return jobs === 'failed'
        ? github.write('POST /actions/runs/{run}/rerun-failed-jobs', { run })
        : github.write('POST /actions/jobs/{job}/rerun', { job: jobs });
    }
    case 'file-issue':
      return github.write('POST /issues', { title: write.title, body: write.body });
    case 'describe': {
      const body = withSection(pr.body, write.section);
      return github.write('PATCH /pulls/{pr}', { ...pull, body });
    }
    case 'edit-description':
      return github.write('PATCH /pulls/{pr}', { ...pull, body: write.body });
    case 'update-branch':
      return github
        .write('PUT /pulls/{pr}/update-branch', { ...pull, expected_head_sha: head.sha })
        .catch(nameWorkflowPermission);
    case 'merge':
      return github
        .write('PUT /pulls/{pr}/merge', { ...pull, sha: head.sha, merge_method: write.method })
        .catch(nameWorkflowPermission);
    case 'enqueue': {
      const input = { pullRequestId: pr.id, expectedHeadOid: head.sha };
      return mutate('enqueuePullRequest', input, 'contents: write');
    }
    case 'delete-branch': {
      // REST would also delete a commit that was pushed since the merge.
      const update = {
        name: `refs/heads/${head.ref}`,
        beforeOid: head.sha,
        afterOid: '0'.repeat(40),
      };
      return mutate(
        'updateRefs',
        { repositoryId: repo.id, refUpdates: [update] },
        'contents: write',
      );
    }
    case 'ready':
      return mutate('markPullRequestReadyForReview', { pullRequestId: pr.id }, 'contents: write');
  }
}

async function resolveThread(github: GitHub, threadId: string): Promise<void> {
  const text = mutation('resolveReviewThread', 'thread { isResolved }');
  const schema = z.object({ result: z.object({ thread: z.object({ isResolved: z.boolean() }) }) });
  const { result } = await github
    .graphql(text, { input: { threadId } }, schema, 'contents: write')
    .catch((error: unknown) => {
      throw error instanceof MissingPermission
        ? new MissingPermission('contents: write', PULL_REQUESTS)
        : error;
    });
  if (!result.thread.isResolved) throw new Refusal(422, 'GitHub left the thread open.');
}

/** GraphQL would put a user's reply in their pending review, where nobody sees it. REST refuses. */
async function reply(
  github: GitHub,
  pr: number,
  thread: Thread | undefined,
  body: string,
): Promise<void> {
  const comment = /#discussion_r(\d+)$/.exec(thread?.comments[0].url ?? '')?.[1];
  if (!comment) throw new Refusal(404, "The thread's first comment was not found.");
  await github
    .write('POST /pulls/{pr}/comments/{comment}/replies', { pr, comment, body })
    .catch((error: unknown) => {
      throw error instanceof Refusal && /pending review/i.test(error.message)
        ? new Refusal(
            error.status,
            "The token's user has a pending review on this PR, and must submit or discard it first.",
          )
        : error;
    });
}

export const WORKFLOW_PERMISSION =
  'The change touches a workflow file, which takes an App or token with the "workflows: write" permission. A job\'s own token cannot have it.';

/** GitHub's look for changed workflows can time out. Its message then blames a permission, wrongly. */
export const CHECK_TIMED_OUT = /unable to determine if workflow can be created or updated/i;

function nameWorkflowPermission(error: unknown): never {
  const aboutWorkflows =
    error instanceof Refusal &&
    !CHECK_TIMED_OUT.test(error.message) &&
    /workflow/i.test(error.message) &&
    /permission|scope/i.test(error.message);
  throw aboutWorkflows ? new Refusal(error.status, WORKFLOW_PERMISSION) : error;
}
