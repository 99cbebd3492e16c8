import { hasTrait, STATUS_KEY } from '../../model/effect.js';
import type { Gate } from '../../model/gate.js';
import type { Answers, WatchedNeed } from '../../model/need.js';
import { AT_ONCE, type Receipt } from '../../model/look.js';
import { sweptSettingsSchema } from '../../model/settings.js';
import type { StatusSummary } from '../../model/status.js';
import type { WakingField } from '../../model/sweep.js';
import { digest } from '../../text/digest.js';
import { oneLine } from '../../text/words.js';
import { unknownSince } from '../branch/conflicts.js';
import { lagOf } from '../branch/lagging-head.js';
import { lastFixOf } from '../branch/last-fix.js';
import { ciOf, hadChecks, isBotRun, isOwnRun, ownWorkflow, workflowOf } from '../ci/checks.js';
import { isSelected, selectsLabel } from '../commands/consent.js';
import { shownSoFar } from '../core/acceptance.js';
import type { RuleContext } from '../core/context.js';
import { entriesOf, needKey } from '../core/memory.js';
import { requestsSince } from '../findings/peoples-posts.js';
import { settledSoFar } from '../findings/read-remarks.js';
import { resolvedSoFar } from '../findings/reopening.js';
import { goAheadSoFar } from '../merge/go-ahead.js';
import { holdLabelsOf } from '../merge/hold.js';
import { attemptCounters, deadEndsOf } from '../repair/attempts.js';
import { heldSoFar } from '../repair/held-patches.js';
import { spendingOf } from '../repair/spending.js';
import { obstaclesSoFar } from '../repair/why-blocked.js';
import { botStates } from '../reviewers/statements.js';
import { reminderTimes } from './notifications.js';

/** Covers only what a sweep can read with any token, so no logs, journal, run attempts or branch rules. */
function stateDigest(ctx: RuleContext): string {
  const { snapshot } = ctx;
  const ci = ciOf(ctx);
  const botRuns = snapshot.runs.filter((run) => !isOwnRun(ctx, run) && isBotRun(run));
  // A sweep turns `merge` off, so this takes every remark, whether or not it is open.
  const said = ctx.findings.filter(({ kind }) => kind !== undefined && kind !== 'request');
  const parts: Record<WakingField, unknown> = {
    ...snapshot,
    ...snapshot.pr,
    repo: snapshot.repo.settingsFile,
    base: snapshot.base.ref,
    labels: isSelected(snapshot.pr, ctx.settings),
    runs: [...ci.runs, ...botRuns].map(({ id, state }) => `${id} ${state}`).sort(),
    checks: ci.jobs.filter((job) => !job.ignored).map(({ id, label, state }) => [id, label, state]),
    reviews: snapshot.reviews.map(({ id, state }) => [id, state]),
    threads: snapshot.threads.map((one) => [one.id, one.resolved, one.comments.map((c) => c.body)]),
    comments: ctx.commands.map(({ comment }) => [comment.id, comment.body]),
    events: snapshot.events.filter(
      (event) =>
        event.kind !== 'labelled' || (said.length > 0 && selectsLabel(ctx.settings, event.label)),
    ).length,
    reactions: botStates(ctx),
    requestedReviewers: snapshot.requestedReviewers.map(({ login }) => login),
  };
  const layout = DIGEST_LAYOUT.map((at) =>
    typeof at === 'string' ? parts[at] : at.map((one) => parts[one]),
  );
  // A part that is empty adds nothing, so that the digests of earlier versions stay current.
  const later = [
    holdLabelsOf(ctx),
    snapshot.base.pr ? [snapshot.base.pr] : [],
    ctx.settings.notify,
    parts.reactions,
    said.map(({ id, at }) => [id, at]),
    [snapshot.pr.empty, snapshot.base.endedPr && `ended ${snapshot.base.endedPr}`].filter(Boolean),
  ];
  return digest([...layout, ...later.flat()]);
}

/** Receipts store the digest, so the order stays, and a new field goes last. */
// prettier-ignore
const DIGEST_LAYOUT = everyWakingField([
  ['repo', 'head', 'base', 'unread', 'labels'],
  ['title', 'body', 'state', 'draft', 'autoMerge', 'queue', 'reviewDecision'],
  'runs', 'checks', 'reviews', 'threads', 'comments', ['events', 'requestedReviewers'],
]);

/** Does not compile when a field is left out. */
function everyWakingField<F extends WakingField>(
  layout: (F | F[])[] & (Exclude<WakingField, 'reactions'> extends NoInfer<F> ? unknown : never),
): (F | F[])[] {
  return layout;
}

export function receiptFor(
  ctx: RuleContext,
  {
    gates,
    standing,
    workLeft,
  }: { gates: readonly Gate[]; standing: StatusSummary; workLeft: boolean },
): Receipt {
  const open = gates.filter(({ verdict }) => verdict !== 'passed');
  const deadlines = [...open.flatMap(({ until }) => until ?? []), ...reminderTimes(ctx, standing)];
  const watched = new Map<string, WatchedNeed>(
    gates.flatMap(({ watch }) => watch ?? []).map((need) => [digest(need), need]),
  );
  const dependsOnBase =
    ctx.settings['update-branch'] === 'always' ||
    (ctx.snapshot.rules.upToDate && standing.status === 'ready');
  return {
    head: ctx.snapshot.head.sha,
    headSince: ctx.headSince,
    hadChecks: hadChecks(ctx) || ciOf(ctx).jobs.some(({ ignored }) => !ignored),
    digest: stateDigest(ctx),
    mergeState: ctx.snapshot.pr.mergeState,
    unknownSince: unknownSince(ctx),
    lag: lagOf(ctx),
    base: dependsOnBase ? ctx.snapshot.base.sha : null,
    selected: isSelected(ctx.snapshot.pr, ctx.settings),
    watch: [...watched.values()].flatMap((need) => {
      const answer = ctx.memory.answers.get(needKey(need));
      return answer === undefined ? [] : { need, digest: digestOfWatched(need, answer) };
    }),
    lookAgainAt: workLeft ? AT_ONCE : deadlines.length > 0 ? Math.min(...deadlines) : null,
    lastCommandAt: ctx.commands.at(-1)?.comment.at ?? 0,
    standing,
    attempts: attemptCounters(ctx),
    deadEnds: deadEndsOf(ctx),
    lastFix: lastFixOf(ctx),
    held: heldSoFar(ctx),
    obstacles: obstaclesSoFar(ctx),
    // A person's flags at a terminal say nothing of the workflow's next advance.
    settings:
      ctx.snapshot.repo.ownWorkflow === null ? undefined : sweptSettingsSchema.parse(ctx.settings),
    done: doneSoFar(ctx),
    spending: spendingOf(ctx),
    workflow: ownWorkflow(ctx),
    requestsSince: requestsSince(ctx.receipt),
    shown: shownSoFar(ctx, gates),
    resolved: resolvedSoFar(ctx),
    settled: settledSoFar(ctx),
    goAhead: goAheadSoFar(ctx),
  };
}

const MAX_DONE = 10;

function doneSoFar({ memory, receipt }: RuleContext): Receipt['done'] {
  const journaled = entriesOf(memory, 'effect')
    .filter(({ outcome }) => outcome === 'done' || outcome === 'shadowed')
    .filter((entry) => hasTrait(entry, 'worthTelling') && !entry.key.startsWith(STATUS_KEY))
    .map(({ at, summary, link }) => ({ at, summary: oneLine(summary, 120), link }));
  const since = journaled[0]?.at ?? Infinity;
  return [...(receipt?.done ?? []).filter(({ at }) => at < since), ...journaled].slice(-MAX_DONE);
}

/**
 * Whether the PR is unchanged since the last receipt. A merge state that turns unknown is no change.
 * Neither is `blocked` on one side, if it may be down to the tokens that read it.
 */
export function isCurrent(last: Receipt, now: Receipt, blockIsByToken: boolean): boolean {
  const isSameState = [last.mergeState, 'unknown'].includes(now.mergeState);
  return last.digest === now.digest && (isSameState || blockIsByToken);
}

/** Whether all that differs is that one of the two reads `blocked`. */
export function differsByBlock(last: Receipt, now: Receipt): boolean {
  const states = [last.mergeState, now.mergeState];
  return (
    last.digest === now.digest &&
    states.includes('blocked') &&
    (states.includes('clean') || states.includes('behind'))
  );
}

/** Of the base's runs, a PR's own failure depends only on the last red one, and on whether a green one has followed. */
export function digestOfWatched(need: WatchedNeed, answer: unknown): string {
  if (need.kind !== 'base-runs' || need.redOf === undefined) return digest(answer);
  const runs = (answer as Answers['base-runs']).filter((run) => workflowOf(run) === need.redOf);
  const red = runs.find(({ state }) => state === 'failed');
  return digest(
    red
      ? [red.id, red.attempt, runs.some(({ id, state }) => id > red.id && state === 'passed')]
      : null,
  );
}
