import { isWorkflowToken } from '../../model/actor.js';
import type { Verdict } from '../../model/gate.js';
import { listOf } from '../../text/words.js';
import { isOwnRun } from '../ci/checks.js';
import type { RuleContext } from '../core/context.js';
import { viewerOf } from '../core/own-comments.js';
import { ask, passed, unknown } from '../core/verdicts.js';
import { goAheadSoFar, willMerge } from './go-ahead.js';

export function editsWorkflow(paths: readonly string[]): boolean {
  return paths.some((path) => path.startsWith('.github/workflows/'));
}

/**
 * A PR that edits a workflow reads as blocked to a job's token, and to an App without the `workflows`
 * permission. GitHub does not tell a token what permissions it has.
 */
export function mayLackWorkflows(ctx: RuleContext): boolean | undefined {
  const { know, snapshot } = ctx;
  const paths = know('changed-files', { pr: snapshot.pr.number, head: snapshot.head.sha });
  return paths && editsWorkflow(paths) && viewerOf(ctx)?.bot;
}

/** Such a block does not stop a person, so it matters only when the merge is ours to make. */
export function blockedForToken(ctx: RuleContext): Verdict {
  const reason =
    'The PR edits a workflow, so GitHub blocks a merge by any App or job without the "workflows: write" permission.';
  if (!willMerge(ctx)) return passed(reason);
  return ask(ctx, {
    topic: 'workflows-permission',
    reason,
    ask: 'Can you merge it by hand, or set github-token to an App or token that has the permission?',
    answers: ['retry'],
    whoseMove: 'maintainers',
  });
}

export function tokenCanEnqueue(ctx: RuleContext): Verdict | undefined {
  if (ctx.snapshot.pr.queue === 'none') return undefined;
  const viewer = viewerOf(ctx);
  if (!viewer) return unknown("The token's account is not known yet.");
  if (!isWorkflowToken(viewer)) return undefined;
  return ask(ctx, {
    topic: 'queue-token',
    reason:
      "The workflow's token starts no CI in the merge queue, so the PR would hold up the queue until it times out.",
    ask: "Can you add it to the queue by hand, or set github-token to an App's or a user's token?",
    answers: ['retry'],
    whoseMove: 'maintainers',
  });
}

/** GitHub starts no workflow for what the workflow's token does, so after its merge nothing would deploy. */
export function tokenStartsWorkflows(ctx: RuleContext): Verdict | undefined {
  const { base, now } = ctx.snapshot;
  const viewer = viewerOf(ctx);
  if (!viewer) return unknown("The token's account is not known yet.");
  if (!isWorkflowToken(viewer)) return undefined;

  const files = ctx.know('merge-workflows', { branch: base.ref, sha: base.sha });
  const runs = ctx.know('base-runs', { branch: base.ref });
  if (!files || !runs) return unknown(`The workflows of ${base.ref} are not known yet.`);
  // An organisation's workflows have no file here, and only their runs show them.
  const pushes = runs.filter((run) => run.event === 'push' && !isOwnRun(ctx, run));
  const names = [...new Set([...files, ...pushes.map(({ workflow }) => workflow)])];
  if (names.length === 0) return undefined;

  const verdict = ask(ctx, {
    topic: 'merge-token',
    reason: `A merge with the workflow's token would not start ${listOf(names)} on ${base.ref}.`,
    ask: "Can you merge it by hand, or set github-token to an App's token? Or should it be merged without that?",
    answers: ['accept'],
    shows: [{ what: base.ref, since: now }],
    whoseMove: 'maintainers',
  });
  if (verdict.verdict !== 'needs-human') return verdict;
  // A go-ahead from before the question was given without knowing of this.
  const { reason, question } = verdict;
  const isAnswered = question.shows.every(({ at }) => (goAheadSoFar(ctx)?.at ?? 0) >= at);
  return isAnswered ? { verdict: 'passed', reason, accepted: question } : verdict;
}
