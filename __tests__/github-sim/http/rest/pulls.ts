import { accountNamed, roles } from '../../world/accounts.js';
import type { Pull, ReviewComment } from '../../world/entities.js';
import { changesOf, mergeable, mergeState } from '../../world/mergeability.js';
import { merge, updateBranch } from '../../world/merging.js';
import { openPull, openPullsFrom, startCi } from '../../world/pulls.js';
import { found, Refusal } from '../../world/refusal.js';
import { addReview, addThread, pendingReview, reply, requestReview } from '../../world/reviews.js';
import { urlOf } from '../../world/topics.js';
import { FORK, isoOrNull, REPO, type World } from '../../world/world.js';
import type { Call } from '../call.js';
import { MAX_LISTED_COMMITS, MAX_LISTED_FILES } from '../graphql/pulls.js';
import { anchorOf, diffHunkOf } from '../graphql/reviews.js';
import { updateTopic } from '../update-topic.js';
import { accepts, created, needing, ok, paged, plain, refuseUnmodelled } from './handler.js';
import { addReaction } from './issues.js';
import {
  commitShape,
  fileShape,
  listing,
  postShape,
  repoShape,
  topicShape,
  userShape,
} from './shapes.js';

const pullOf = ({ world }: Call, number: number) => found(world.pull(number));
const homeOf = (pull: Pull) => (pull.fork ? FORK : REPO);
const reviewCommentOf = ({ world }: Call, id: number) =>
  found(world.entities.get(`PRRC_${id}`)) as ReviewComment;

function listedShape(world: World, pull: Pull) {
  const side = (repo: typeof REPO, ref: string, sha: string) => {
    const shape = repoShape(world, repo);
    return { label: `${repo.owner}:${ref}`, ref, sha, repo: shape, user: shape.owner };
  };
  return {
    ...topicShape(world, pull),
    draft: pull.draft,
    head: side(homeOf(pull), pull.head, pull.headSha),
    base: side(REPO, pull.base, pull.baseSha),
    merged_at: isoOrNull(pull.merge && pull.closedAt),
    merge_commit_sha: pull.merge?.sha ?? null,
    requested_reviewers: pull.requested.map(userShape),
    auto_merge: pull.autoMerge
      ? { enabled_by: userShape(pull.author), merge_method: 'squash' }
      : null,
  };
}

export function pullShape(call: Call, pull: Pull) {
  const { world } = call;
  const changes = changesOf(world, pull);
  const files = changes.files();
  const answer = mergeable(world, pull);
  return {
    ...listedShape(world, pull),
    merged: pull.state === 'MERGED',
    merged_by: pull.merge ? userShape(pull.merge.by) : null,
    mergeable: answer === 'UNKNOWN' ? null : answer === 'MERGEABLE',
    mergeable_state: mergeState(world, pull, call).toLowerCase(),
    review_comments: pull.threads.flatMap(({ comments }) => comments).length,
    commits: changes.commits.length,
    changed_files: files.length,
    additions: files.reduce((sum, file) => sum + file.additions, 0),
    deletions: files.reduce((sum, file) => sum + file.deletions, 0),
  };
}

function reviewCommentShape(call: Call, comment: ReviewComment) {
  const { thread, review } = comment;
  const { line, startLine, originalLine, originalStartLine } = anchorOf(thread);
  return {
    ...postShape(comment),
    pull_request_review_id: review.id,
    in_reply_to_id: comment === thread.comments[0] ? undefined : thread.comments[0].id,
    html_url: `${urlOf(call.world, thread.pull)}#discussion_r${comment.id}`,
    path: thread.path,
    diff_hunk: diffHunkOf(call, thread),
    commit_id: thread.current.sha,
    original_commit_id: thread.original.sha,
    line: line ?? undefined,
    start_line: startLine,
    original_line: originalLine,
    original_start_line: originalStartLine,
  };
}

/** `Copilot` is accepted and ignored; the reviewer's login without its suffix is refused. */
function reviewersNamed(pull: Pull, logins: string[]) {
  return logins
    .filter((login) => login.toLowerCase() !== 'copilot')
    .map((login) => {
      const account = accountNamed(login);
      if (account === pull.author)
        throw new Refusal(422, 'Review cannot be requested from pull request author.');
      if (account && (account === roles.copilot || account.permission !== 'none')) return account;
      throw new Refusal(
        422,
        `Reviews may only be requested from collaborators. One or more of the users or teams you specified is not a collaborator of the ${REPO.fullName} repository.`,
      );
    });
}

/** A review's comment has to lie within one hunk of the diff. */
function placeInDiff(world: World, pull: Pull, { path, line, start_line = line, body }: any) {
  const file = changesOf(world, pull)
    .files()
    .find((it) => it.path === path);
  const hunks = [...(file?.patch ?? '').matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))? @@/gm)];
  if (!hunks.some(([, start, length = 1]) => start_line >= +start && line < +start + +length))
    throw new Refusal(422, 'Line could not be resolved');
  return { path, start: start_line, end: line, body, outdated: false };
}

export const pulls = {
  ...needing('pull-requests', {
    'pulls/list'(call, params) {
      // A head without its owner is ignored.
      const head = params.head?.includes(':') ? params.head : undefined;
      const matches = listing(call.world.pulls, params)
        .filter((pull) => !head || head === `${homeOf(pull).owner}:${pull.head}`)
        .filter((pull) => pull.base === (params.base ?? pull.base));
      return paged(call, matches, (pull) => listedShape(call.world, pull));
    },
    'repos/list-pull-requests-associated-with-commit'(call, { commit_sha }) {
      const { world } = call;
      const holds = (pull: Pull) =>
        pull.merge?.sha === commit_sha ||
        changesOf(world, pull).commits.some(({ sha }) => sha === commit_sha);
      const matches = world.pulls.filter((pull) => !pull.fork && holds(pull));
      return paged(call, matches, (pull) => listedShape(world, pull));
    },
    'pulls/get'(call, { pull_number }) {
      const pull = pullOf(call, pull_number);
      if (accepts(call, 'diff')) return plain(changesOf(call.world, pull).diff());
      return ok(pullShape(call, pull));
    },
    'pulls/create'(call, _, { title, body = '', base, draft = false, ...rest }) {
      const { world, viewer } = call;
      const head = rest.head.replace(`${REPO.owner}:`, '');
      const [headSha, baseSha] = [world.git.branch(head), world.git.branch(base)];
      if (!headSha || !baseSha || !title) throw new Refusal(422, 'Validation Failed');
      if (openPullsFrom(world, head).some((pull) => pull.base === base))
        throw new Refusal(422, `A pull request already exists for ${REPO.owner}:${head}.`);
      if (!world.git.between(baseSha, headSha).length)
        throw new Refusal(422, `No commits between ${base} and ${head}`);
      const fields = { author: viewer, title, body, labels: [], head, base, headSha, draft };
      const pull = call.write('other', `${title}\n\n${body}`, () => openPull(world, fields));
      startCi(world, pull, viewer);
      return created(pullShape(call, pull));
    },
    'pulls/update'(call, { pull_number }, changes) {
      const pull = pullOf(call, pull_number);
      updateTopic(call, pull, changes);
      return ok(pullShape(call, pull));
    },
    'pulls/list-files'(call, { pull_number }) {
      const files = changesOf(call.world, pullOf(call, pull_number)).files();
      return paged(call, files.slice(0, MAX_LISTED_FILES), fileShape);
    },
    'pulls/list-commits'(call, { pull_number }) {
      const { commits } = changesOf(call.world, pullOf(call, pull_number));
      return paged(call, commits.slice(0, MAX_LISTED_COMMITS), ({ sha }) =>
        commitShape(call.world, sha),
      );
    },
    'pulls/list-requested-reviewers': (call, { pull_number }) =>
      ok({ users: pullOf(call, pull_number).requested.map(userShape), teams: [] }),
    'pulls/request-reviewers'(call, { pull_number }, { reviewers = [] }) {
      const pull = pullOf(call, pull_number);
      const accounts = reviewersNamed(pull, reviewers);
      call.write('request-review', reviewers.join(', '), () =>
        accounts.map((it) => requestReview(call.world, pull, it, call.viewer)).includes(true),
      );
      return created(listedShape(call.world, pull));
    },
    'pulls/remove-requested-reviewers'(call, { pull_number }, { reviewers = [] }) {
      const pull = pullOf(call, pull_number);
      const accounts = reviewersNamed(pull, reviewers);
      if (pull.requested.some(({ type }) => type === 'Bot'))
        throw new Refusal(422, 'Validation Failed: Could not resolve to User node.');
      call.write('other', reviewers.join(', '), () => {
        const before = pull.requested.length;
        pull.requested = pull.requested.filter((account) => !accounts.includes(account));
        return pull.requested.length < before;
      });
      return { status: 200, json: listedShape(call.world, pull) };
    },
    'pulls/create-review'(call, { pull_number }, { commit_id, event, body = '', comments = [] }) {
      const { world, viewer } = call;
      const pull = pullOf(call, pull_number);
      if (event !== 'COMMENT') throw new Error('only a review that comments is modelled');
      if (pendingReview(pull, viewer))
        throw new Refusal(422, 'User can only have one pending review per pull request');
      const places = comments.map((comment: any) => placeInDiff(world, pull, comment));
      const text = [body, ...places.map((place: any) => place.body)].join('\n\n');
      const review = call.write('comment', text, () => {
        const made = addReview(world, pull, { author: viewer, body });
        made.sha = commit_id ?? pull.headSha;
        for (const place of places) addThread(world, made, place);
        return made;
      });
      return ok({ ...postShape(review), state: review.state, commit_id });
    },
    'pulls/create-review-comment'(call, { pull_number }, { body, commit_id, path, ...place }) {
      refuseUnmodelled(place, 'position', 'in_reply_to', 'subject_type');
      const { world, viewer } = call;
      const pull = pullOf(call, pull_number);
      if (commit_id !== pull.headSha || place.side === 'LEFT')
        throw new Error('only a comment on a line of the head is modelled');
      const lines = placeInDiff(world, pull, { ...place, path, body });
      const thread = call.write('other', body, () => {
        const review = addReview(world, pull, { author: viewer });
        return addThread(world, review, lines);
      });
      return created(reviewCommentShape(call, thread.comments[0]));
    },
    'pulls/create-reply-for-review-comment'(call, { pull_number, comment_id }, { body }) {
      const { thread } = reviewCommentOf(call, comment_id);
      if (thread.pull.number !== pull_number || thread.comments[0].id !== comment_id)
        throw new Refusal(404, 'Parent comment not found');
      if (pendingReview(thread.pull, call.viewer))
        throw new Refusal(422, 'user_id can only have one pending review per pull request');
      const comment = call.write('reply', body, () => reply(call.world, thread, call.viewer, body));
      return created(reviewCommentShape(call, comment));
    },
    'reactions/create-for-pull-request-review-comment': (call, { comment_id }, { content }) =>
      addReaction(call, reviewCommentOf(call, comment_id), content),
    'pulls/update-branch'(call, { pull_number }, { expected_head_sha: expectedHead }) {
      call.demand('contents', 'write');
      const pull = pullOf(call, pull_number);
      const terms = { expectedHead, mayEditWorkflows: call.may('workflows', 'write') };
      call.write('update-branch', '', () => updateBranch(call.world, pull, call.viewer, terms));
      const json = { message: 'Updating pull request branch.', url: urlOf(call.world, pull) };
      return { status: 202, json };
    },
  }),
  ...needing('contents', {
    'pulls/merge'(call, { pull_number }, { sha, merge_method, commit_title, commit_message }) {
      const pull = pullOf(call, pull_number);
      const how = { sha, method: merge_method, title: commit_title };
      const text = [commit_title, commit_message].filter(Boolean).join('\n\n');
      const merged = call.write('merge', text, () => merge(call.world, pull, call.viewer, how));
      return ok({ sha: merged, merged: true, message: 'Pull Request successfully merged' });
    },
  }),
};
