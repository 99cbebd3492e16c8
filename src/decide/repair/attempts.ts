import type { EntryOf } from '../../model/entry.js';
import type { Receipt } from '../../model/look.js';
import type { Commit } from '../../model/snapshot.js';
import { parseTrailers } from '../../posts/trailer.js';
import { oneLine } from '../../text/words.js';
import { lastCommandAt } from '../core/commands.js';
import type { RuleContext } from '../core/context.js';
import { entriesOf } from '../core/memory.js';
import { ownCommentsOf } from '../core/own-comments.js';

/** A free tool uses up an attempt only when its fix was pushed and the problem came back. */
function isCharged({ tool, result }: EntryOf<'attempt'>): boolean {
  return result === 'fixed' || (tool === 'agent' && ['rejected', 'stuck'].includes(result));
}

export function attemptsAt(ctx: RuleContext, causes: readonly string[]): EntryOf<'attempt'>[] {
  return entriesOf(ctx.memory, 'attempt').filter((attempt) =>
    attempt.causes.some((cause) => causes.includes(cause)),
  );
}

/**
 * Attempts at one cause since a time. The journal, the receipt and the PR's commits each know a
 * part, and any of them can be lost, so the highest count stands.
 */
export function countAttempts(ctx: RuleContext, cause: string, since: number): number {
  const fromReceipt = (receipt: Receipt | null | undefined) =>
    receipt && receipt.lastCommandAt >= since ? (receipt.attempts[cause] ?? 0) : 0;
  const start = ctx.settings.mode === 'live' ? entriesOf(ctx.memory, 'rebuilt').at(-1) : undefined;
  const journaled = countCalls(
    attemptsAt(ctx, [cause]).filter(
      (one) => isCharged(one) && one.at >= Math.max(since, start?.at ?? 0),
    ),
  );
  const cloudRounds = ownCommentsOf(ctx, 'cloud-request').filter(
    ({ marker, comment }) =>
      comment.at >= since && marker.items.some(({ causes }) => causes.includes(cause)),
  );
  // Commit dates cannot be trusted, so commits count only if no command has reset the attempts.
  const commits = ctx.snapshot.commits.filter(
    ({ message }) =>
      since === 0 && parseTrailers(message).some(({ causes }) => causes.includes(cause)),
  );
  return Math.max(
    fromReceipt(start?.receipt) + journaled,
    fromReceipt(ctx.receipt),
    cloudRounds.length,
    commits.length,
  );
}

/** Items that share a cause, such as matrix jobs, are tried together, so only one per head counts. */
function countCalls(attempts: readonly EntryOf<'attempt'>[]): number {
  const firstItemOn = (head: string) => attempts.find((attempt) => attempt.head === head)?.item;
  return attempts.filter(({ head, item }) => item === firstItemOn(head)).length;
}

/** Every attempt so far. The receipt fills in those on this head that the journal has lost. */
export function triesOf(ctx: RuleContext): EntryOf<'attempt'>[] {
  const journaled = entriesOf(ctx.memory, 'attempt');
  const head = ctx.snapshot.head.sha;
  const recalled = (ctx.receipt?.head === head ? ctx.receipt.deadEnds : [])
    .filter(({ item, at }) => !journaled.some((one) => one.item === item && one.at === at))
    .map((deadEnd) => ({ ...LOST_DETAILS, ...deadEnd, head }));
  return [...recalled, ...journaled];
}

const LOST_DETAILS = {
  type: 'attempt' as const,
  run: '',
  shadow: false,
  causes: [],
  feedback: '',
  output: '',
  patch: '',
  commit: null,
  failedTrees: [],
};
/** Whether a try still says what would happen on this head. Our own pushes do not unstick the agent. */
export function stillHolds(
  { snapshot }: RuleContext,
  { head, result }: EntryOf<'attempt'>,
): boolean {
  if (head === snapshot.head.sha) return true;
  const index = snapshot.commits.findIndex(({ sha }) => sha === head);
  const since = snapshot.commits.slice(index + 1);
  return (
    result === 'stuck' &&
    index >= 0 &&
    since.every(
      ({ message }) => parseTrailers(message).length > 0 && !message.startsWith('chore: merge'),
    )
  );
}

const MAX_DEAD_ENDS = 12;

export function deadEndsOf(ctx: RuleContext): Receipt['deadEnds'] {
  const onThisHead = triesOf(ctx).filter((tried) => stillHolds(ctx, tried));
  const lastOfEach = new Map(onThisHead.map((tried) => [`${tried.item} ${tried.tool}`, tried]));
  return [...lastOfEach.values()]
    .flatMap(({ at, item, tool, result, reason, tooling }) =>
      result === 'rejected' || result === 'stuck' || result === 'out-of-bounds' || result === 'held'
        ? { at, item, tool, result, tooling, reason: oneLine(reason, 300) }
        : [],
    )
    .slice(-MAX_DEAD_ENDS);
}

const MAX_COUNTERS = 100;

/** The counters that the next receipt carries. */
export function attemptCounters(ctx: RuleContext): Record<string, number> {
  const causes = new Set([
    ...Object.keys(ctx.receipt?.attempts ?? {}),
    ...entriesOf(ctx.memory, 'attempt').flatMap((attempt) => attempt.causes),
  ]);
  const since = lastCommandAt(ctx.commands, 'resume', 'fix');
  return Object.fromEntries(
    [...causes]
      .map((cause) => [cause, countAttempts(ctx, cause, since)] as const)
      .filter(([, amount]) => amount > 0)
      .slice(-MAX_COUNTERS),
  );
}

/**
 * Fixes that each bring a new failure never reach `max-fix-attempts`. This ends that loop too, at
 * as many rounds in a row as the two limits allow together.
 */
export function isRunaway(ctx: RuleContext, since: number): boolean {
  const streak = sinceLastPerson(ctx.snapshot.commits);
  const fixedFrom = [
    ...entriesOf(ctx.memory, 'attempt').filter(({ result }) => result === 'fixed'),
    ...ownCommentsOf(ctx, 'cloud-request').map(({ marker, comment }) => ({
      ...marker,
      ...comment,
    })),
  ].filter(({ at, head }) => at >= since && streak.some(({ sha }) => sha === head));
  const ourCommits = streak.filter(
    ({ message }) => since === 0 && parseTrailers(message).length > 0,
  );
  const rounds = Math.max(new Set(fixedFrom.map(({ head }) => head)).size, ourCommits.length);
  return rounds >= ctx.settings['max-fix-attempts'] + ctx.settings['max-review-rounds'];
}

/** The commits after the last one that a person wrote. A merge of the base is nobody's work. */
export function sinceLastPerson(commits: readonly Commit[]): readonly Commit[] {
  const isPersons = ({ message, byCloudAgent }: Commit) =>
    !byCloudAgent && !message.startsWith('Merge ') && parseTrailers(message).length === 0;
  return commits.slice(commits.findLastIndex(isPersons) + 1);
}
