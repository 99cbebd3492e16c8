import { isSameActor } from '../../model/actor.js';
import type { Comment } from '../../model/snapshot.js';
import { isMarked } from '../../posts/marker.js';
import { digest } from '../../text/digest.js';
import { ciOf, isBotRun, isOwnRun } from '../ci/checks.js';
import type { RuleContext } from '../core/context.js';
import { isByWriter } from '../core/own-comments.js';
import { isListenedTo } from '../findings/read-remarks.js';

/**
 * Changes whenever anything changes that a rule can read, so no rule has to say what wakes it. It takes
 * the whole snapshot, and leaves out only what would make a PR due for ever, or differs by who reads it.
 */
export function stateDigest(ctx: RuleContext): string {
  const { snapshot } = ctx;
  const { pr, repo, base } = snapshot;
  // Each advance adds a run, its checks and perhaps a comment.
  const runs = snapshot.runs.filter(
    (run) => !isOwnRun(ctx, run) && run.event !== 'pull_request_review',
  );
  const checks = snapshot.checks.filter(
    ({ run }) => run === null || runs.some(({ id }) => id === run),
  );
  // No rule reads an outsider's comment. Who is one costs a request, which only a tended PR is worth.
  const isHeard = (comment: Comment) =>
    !isMarked(comment.body) &&
    (comment.author.bot ||
      isSameActor(comment.author, pr.author) ||
      !isListenedTo(ctx) ||
      isByWriter(ctx, comment));
  // These depend on the token that reads them.
  const asAnyoneSees = <T extends object>(post: T) => ({ ...post, ours: null, acknowledged: null });
  return digest({
    ...snapshot,
    now: null,
    repo: repo.settingsFile,
    // The look says by itself when the merge state or the base's tip matters.
    pr: { ...pr, mergeState: null },
    base: { ...base, sha: null },
    // A sweep reads neither parents nor attempts, and no run that lacks a check suite.
    commits: snapshot.commits.map(({ sha }) => sha).sort(),
    runs: [...ciOf(ctx).runs, ...runs.filter(isBotRun)]
      .map(({ id, state }) => `${id} ${state}`)
      .sort(),
    checks,
    firstSuiteAt: null,
    rules: null,
    reviews: snapshot.reviews.map(asAnyoneSees),
    threads: snapshot.threads.map((thread) => ({
      ...thread,
      comments: thread.comments.map(asAnyoneSees),
    })),
    comments: snapshot.comments.filter(isHeard).map(asAnyoneSees),
  });
}
