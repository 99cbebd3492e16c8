import type { Plan } from '../model/plan.js';
import type { Settings } from '../model/settings.js';
import type { Snapshot } from '../model/snapshot.js';
import type { LogLine, Row } from '../model/sweep.js';
import { DAY, dayOf, MINUTE } from '../model/time.js';
import { isCurrent } from './receipt.js';

/** Advances that may fail or be dropped in a row before the sweep slows down. */
export const PATIENT_MISSES = 3;
const FIRST_BACKOFF = 30 * MINUTE;

/** Why an advance would now do or record something, if it would. */
export function whyDue(
  snapshot: Snapshot,
  { lastReceipt: last, receipt }: Plan,
  settings: Settings,
): Row['due'] {
  if (!last) return 'first';
  if (last.lookAgainAt !== null && last.lookAgainAt <= snapshot.now) return 'deadline';
  if (receipt.lastCommandAt !== last.lastCommandAt) return 'changed';
  if (receipt.standing.status === 'skipped' && last.standing.status === 'skipped') return null;
  const wouldUpdate = settings['update-branch'] === 'always' && last.base !== snapshot.base.sha;
  const wouldMerge = settings.merge !== 'never' && last.standing.status === 'ready';
  return !isCurrent(last, receipt) || wouldUpdate || wouldMerge ? 'changed' : null;
}

/** When a PR whose advances keep coming to nothing may have another. */
export function nextTryAt({ misses }: Row): number {
  if (!misses || misses.count < PATIENT_MISSES) return 0;
  return misses.at + Math.min(DAY, FIRST_BACKOFF * 2 ** (misses.count - PATIENT_MISSES));
}

/** Those that count against `max-sweeps-per-day`. */
export function sweepsToday(log: readonly LogLine[], now: number): number {
  return log.filter(({ at, status }) => dayOf(at) === dayOf(now) && status !== 'limit').length;
}
