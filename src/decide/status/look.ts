import type { Gate } from '../../model/gate.js';
import { AT_ONCE, type Look } from '../../model/look.js';
import type { Answers, WatchedNeed } from '../../model/need.js';
import { sweptSettingsSchema } from '../../model/settings.js';
import type { StatusSummary } from '../../model/status.js';
import { digest } from '../../text/digest.js';
import { unknownSince } from '../branch/conflicts.js';
import { lagOf } from '../branch/lagging-head.js';
import { ciOf, hadChecks, ownWorkflow, workflowOf } from '../ci/checks.js';
import { isSelected } from '../commands/consent.js';
import { shownSoFar } from '../core/acceptance.js';
import type { RuleContext } from '../core/context.js';
import { settledSoFar } from '../findings/read-remarks.js';
import { resolvedSoFar } from '../findings/reopening.js';
import { goAheadSoFar } from '../merge/go-ahead.js';
import { reminderTimes } from './notifications.js';
import { stateDigest } from './state-digest.js';

export function lookFor(
  ctx: RuleContext,
  {
    gates,
    standing,
    workLeft,
  }: { gates: readonly Gate[]; standing: StatusSummary; workLeft: boolean },
): Look {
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
      const answer = ctx.peek(need);
      return answer === undefined ? [] : { need, digest: digestOfWatched(need, answer) };
    }),
    lookAgainAt: workLeft ? AT_ONCE : deadlines.length > 0 ? Math.min(...deadlines) : null,
    lastCommandAt: ctx.commands.at(-1)?.comment.at ?? 0,
    standing,
    // A person's flags at a terminal say nothing of the workflow's next advance.
    settings:
      ctx.snapshot.repo.ownWorkflow === null ? undefined : sweptSettingsSchema.parse(ctx.settings),
    workflow: ownWorkflow(ctx),

    shown: shownSoFar(ctx, gates),
    resolved: resolvedSoFar(ctx),
    settled: settledSoFar(ctx),
    goAhead: goAheadSoFar(ctx),
  };
}

/**
 * Whether the PR is unchanged since the last look. A merge state that turns unknown is no change.
 * Neither is `blocked` on one side, if it may be down to the tokens that read it.
 */
export function isCurrent(last: Look, now: Look, blockIsByToken: boolean): boolean {
  const isSameState = [last.mergeState, 'unknown'].includes(now.mergeState);
  return last.digest === now.digest && (isSameState || blockIsByToken);
}

/** Whether all that differs is that one of the two reads `blocked`. */
export function differsByBlock(last: Look, now: Look): boolean {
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
