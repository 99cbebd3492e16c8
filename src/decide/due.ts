import type { Receipt } from '../model/receipt.js';
import type { Row } from '../model/sweep.js';
import { DAY, MINUTE } from '../model/time.js';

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
export function whyDue(facts: {
  advancedBefore: boolean;
  receipt: Receipt | null;
  now: number;
}): string | null {
  const { advancedBefore, receipt, now } = facts;
  if (!receipt) return advancedBefore ? DUE.changed : DUE.first;
  return receipt.lookAgainAt !== null && receipt.lookAgainAt <= now ? DUE.deadline : null;
}

/** When a PR whose advances keep coming to nothing may have another. */
export function nextTryAt({ misses }: Row): number {
  if (!misses || misses.count < PATIENT_MISSES) return 0;
  return misses.at + Math.min(DAY, FIRST_BACKOFF * 2 ** (misses.count - PATIENT_MISSES));
}
