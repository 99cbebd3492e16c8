import type { Plan } from '../model/plan.js';
import type { Settings } from '../model/settings.js';
import type { Snapshot } from '../model/snapshot.js';
import type { Row } from '../model/sweep.js';
import { DAY, MINUTE } from '../model/time.js';
import { isCurrent } from './receipt.js';

/** Advances that may fail or be dropped in a row before the sweep slows down. */
export const PATIENT_MISSES = 3;
const FIRST_BACKOFF = 30 * MINUTE;

export const DUE = {
  first: 'It has had no advance yet.',
  changed: 'It has changed.',
  deadline: 'A wait has run out.',
  watched: 'Something that it waits for has changed.',
} as const;

/** Why an advance would now do or record something, if it would. */
export function whyDue(
  snapshot: Snapshot,
  { lastReceipt: last, receipt }: Plan,
  settings: Settings,
): string | null {
  if (!last) return DUE.first;
  if (last.lookAgainAt !== null && last.lookAgainAt <= snapshot.now) return DUE.deadline;
  if (receipt.lastCommandAt !== last.lastCommandAt) return DUE.changed;
  if (receipt.standing.status === 'skipped' && last.standing.status === 'skipped') return null;
  const wouldUpdate = settings['update-branch'] === 'always' && last.base !== snapshot.base.sha;
  const wouldMerge = settings.merge !== 'never' && last.standing.status === 'ready';
  return !isCurrent(last, receipt) || wouldUpdate || wouldMerge ? DUE.changed : null;
}

/** When a PR whose advances keep coming to nothing may have another. */
export function nextTryAt({ misses }: Row): number {
  if (!misses || misses.count < PATIENT_MISSES) return 0;
  return misses.at + Math.min(DAY, FIRST_BACKOFF * 2 ** (misses.count - PATIENT_MISSES));
}
