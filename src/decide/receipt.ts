import type { Gate } from '../model/gate.js';
import type { WatchedNeed } from '../model/need.js';
import type { Receipt, Standing } from '../model/receipt.js';
import { digest } from '../parse/digest.js';
import { attemptCounters } from './attempts.js';
import { isOwnRun, ownWorkflow, ciOf, isCloudAgentRun, isCopilotReviewRun } from './checks.js';
import { needKey } from './memory.js';
import { isSelected } from './selection.js';
import type { Situation } from './situation.js';
import { spendingOf } from './spending.js';

/** What a sweep can see for itself, with any token: no log, no journal and no run attempt. */
export function stateDigest(s: Situation): string {
  const { repo, pr, head, base, rules, runs, reviews, threads, events, unread } = s.snapshot;
  const ci = ciOf(s);
  const copilotRuns = runs.filter(
    (run) => !isOwnRun(s, run) && (isCopilotReviewRun(run) || isCloudAgentRun(run)),
  );
  return digest([
    [repo.settingsFile, head, base.ref, rules, unread, isSelected(pr, s.settings)],
    [pr.title, pr.body, pr.state, pr.draft, pr.autoMerge, pr.queue, pr.reviewDecision],
    [...ci.runs, ...copilotRuns].map(({ id, state }) => `${id} ${state}`).sort(),
    ci.jobs.filter(({ ignored }) => !ignored).map(({ id, label, state }) => [id, label, state]),
    reviews.map(({ id, state }) => [id, state]),
    threads.map(({ id, resolved, comments }) => [id, resolved, comments.map(({ body }) => body)]),
    s.orders.map(({ comment }) => [comment.id, comment.body]),
    [events.length, s.snapshot.requestedReviewers.map(({ login }) => login)],
  ]);
}

export function receiptFor(
  s: Situation,
  { gates, standing, workLeft }: { gates: readonly Gate[]; standing: Standing; workLeft: boolean },
): Receipt {
  const open = gates.filter(({ verdict }) => verdict !== 'passed');
  const deadlines = open.flatMap(({ until }) => until ?? []);
  const watched = new Map<string, WatchedNeed>(
    open.flatMap(({ watch }) => watch ?? []).map((need) => [needKey(need), need]),
  );
  return {
    head: s.snapshot.head.sha,
    headSince: s.headSince,
    digest: stateDigest(s),
    mergeState: s.snapshot.pr.mergeState,
    watch: [...watched]
      .filter(([key]) => s.memory.answers.has(key))
      .map(([key, need]) => ({ need, digest: digest(s.memory.answers.get(key)) })),
    lookAgainAt: workLeft ? 0 : deadlines.length > 0 ? Math.min(...deadlines) : null,
    lastCommandAt: s.orders.at(-1)?.comment.at ?? 0,
    standing,
    attempts: attemptCounters(s),
    spending: spendingOf(s),
    workflow: ownWorkflow(s),
  };
}

/** Whether the PR is still as the receipt left it. GitHub forgetting the merge state is no change. */
export function isCurrent(last: Receipt, now: Receipt): boolean {
  return last.digest === now.digest && [last.mergeState, 'unknown'].includes(now.mergeState);
}
