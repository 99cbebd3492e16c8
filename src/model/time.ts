export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Budgets are per UTC day, so that every job agrees on when one ends. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function startOfNextDay(time: number): number {
  return (Math.floor(time / DAY) + 1) * DAY;
}
