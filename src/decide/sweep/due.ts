import type { Decision } from '../../model/decision.js';
import type { Look } from '../../model/look.js';
import type { Settings } from '../../model/settings.js';
import type { Snapshot } from '../../model/snapshot.js';
import type { Listing, LogLine, RankedRow, Row, SweepState } from '../../model/sweep.js';
import { DAY, dayOf, MINUTE } from '../../model/time.js';
import { digest } from '../../text/digest.js';
import { ranked, rankOf, waitingSince } from './rank.js';

/** Advances that may fail or be dropped in a row before the sweep slows down. */
export const PATIENT_MISSES = 3;
const MATRIX_LIMIT = 256;
const FIRST_BACKOFF = 30 * MINUTE;

/** Why an advance would now do or record something, if it would. */
export function whyDue(
  snapshot: Snapshot,
  { lastLook: last, look }: Decision,
  isCurrent: boolean,
  settings: Settings,
): Row['due'] {
  if (!last) return 'first';
  if (last.lookAgainAt !== null && last.lookAgainAt <= snapshot.now) return 'deadline';
  if (look.lastCommandAt !== last.lastCommandAt) return 'changed';
  if (look.standing.status === 'skipped' && last.standing.status === 'skipped') return null;
  const watchesBase = settings['update-branch'] === 'always' || hidesBehind(snapshot, last);
  const wouldUpdate = watchesBase && last.base !== snapshot.base.sha;
  const wouldMerge = settings.merge !== 'never' && last.standing.status === 'ready';
  return !isCurrent || wouldUpdate || wouldMerge ? 'changed' : null;
}

/** GitHub says BLOCKED in place of BEHIND, so a token that always reads it must look at the base itself. */
export function hidesBehind({ pr }: Snapshot, last: Look): boolean {
  return pr.mergeState === 'blocked' && last.standing.status === 'ready' && last.base !== null;
}

/** When a PR may be tried again, backing off while its advances keep failing or being dropped. */
export function nextTryAt({ misses }: Row): number {
  if (!misses || misses.count < PATIENT_MISSES) return 0;
  return misses.at + Math.min(DAY, FIRST_BACKOFF * 2 ** (misses.count - PATIENT_MISSES));
}

/** Counts the sweeps that `max-sweeps-per-day` limits. */
export function sweepsToday(log: readonly LogLine[], now: number): number {
  return log.filter(({ at, status }) => dayOf(at) === dayOf(now) && status !== 'limit').length;
}

/** Whether a row must be read again, because its PR has changed or its time has come. */
export function isStale(
  row: Row,
  { listing, now, settings }: { listing: Listing | undefined; now: number; settings: Settings },
): boolean {
  if (listing && listing.fingerprint !== row.pulse) return true;
  if (listing && ![row.mergeState, 'unknown'].includes(listing.mergeState)) return true;
  if (listing && row.hidesBehind) return true;
  if (row.due === null) return (row.lookAgainAt ?? Infinity) <= now;
  // A first advance posts a comment, which the listing shows. A later one only edits it.
  return nextTryAt(row) <= now && (row.due !== 'first' || settings.mode === 'shadow');
}

/**
 * A sweep for an event skips other PRs' changes, which have their own events. It does list their
 * deadlines, because cron can be hours late.
 */
export function listDue(
  { rows, closedAndDue }: { rows: ReadonlyMap<number, Row>; closedAndDue: readonly number[] },
  focus: readonly number[],
  now: number,
): number[] {
  const isListed = (row: Row) =>
    focus.includes(row.number) ||
    (nextTryAt(row) <= now &&
      (focus.length === 0 || row.due === 'deadline' || row.due === 'watched'));
  const due = ranked([...rows.values()], now).filter((row) => row.due !== null && isListed(row));
  // Those that were left out last time go first, or a full matrix would starve them.
  const queue =
    due.length > MATRIX_LIMIT
      ? due.toSorted((a, b) => (a.misses?.count ?? 0) - (b.misses?.count ?? 0))
      : due;
  return [...queue.map(({ number }) => number), ...closedAndDue].slice(0, MATRIX_LIMIT);
}

/** An advance that left no receipt may have lacked the tools, so the next one gets them. A closed PR has no row. */
export function mayRunCode(row: Row | undefined): boolean {
  return row !== undefined && (row.mayRunCode === true || (row.misses?.count ?? 0) > 0);
}

export function withRank(row: Row, now: number): RankedRow {
  const failing = (row.misses?.count ?? 0) >= PATIENT_MISSES;
  const [rank, since] = [rankOf(row, now), waitingSince(row, now)];
  return { ...row, rank, waitingSince: since, nextTryAt: failing ? nextTryAt(row) : null };
}

/** Flakes are looked for once a day, and when a PR's red CI has turned into something else on the same head. */
export function areFlakesDue(
  before: SweepState | null,
  rows: readonly Row[],
  now: number,
): boolean {
  if (!before?.flakes || now - before.flakes.at >= DAY) return true;
  const heads = new Map(
    before.rows
      .filter(({ standing }) => standing.concern === 'red-ci')
      .map(({ number, head }) => [number, head?.sha]),
  );
  return rows.some(
    ({ number, head, standing }) =>
      heads.has(number) && heads.get(number) === head?.sha && standing.concern !== 'red-ci',
  );
}

const SWEEPS_OWN: readonly string[] = [
  'report-issue',
  'max-sweeps-per-day',
  'handoff-label',
] satisfies (keyof Settings)[];

/** A digest of the inputs that bear on an advance. */
export function inputsDigest(inputs: Readonly<Record<string, unknown>>): string {
  return digest(
    Object.entries(inputs)
      .filter(([name, value]) => value !== '' && !SWEEPS_OWN.includes(name))
      .sort(),
  );
}
