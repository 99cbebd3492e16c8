import { setTimeout as sleep } from 'node:timers/promises';

/** About five minutes of writing, which fits a small runner's job and what is left of an App's hour. */
const WRITES_PER_RUN = 200;
/** After this many writes, what was read of a PR is too old to act on. */
export const WRITES_PER_READ = 30;

/** Keeps a gap between writes, which are sent one at a time. */
export class Pace {
  /** The writes so far. Where there is no gap they take no time to speak of, and are not counted. */
  writes = 0;
  private nextAt = 0;

  constructor(readonly gapMs: number) {}

  /** Whether the run may go on writing, or must leave the rest to the next. */
  allowsMore({ isLate } = { isLate: false }): boolean {
    return this.writes < (isLate ? WRITES_PER_READ : WRITES_PER_RUN);
  }

  async write<T>(send: () => Promise<T>): Promise<T> {
    if (this.gapMs === 0) return send();
    while (performance.now() < this.nextAt) await sleep(this.nextAt - performance.now());
    this.writes += 1;
    return send().finally(() => (this.nextAt = performance.now() + this.gapMs));
  }
}

/**
 * GitHub's own hosts ask for a second between writes, which keeps one run to their 80 a minute.
 * Enterprise Server has these limits switched off by default.
 */
export function paceOf(apiUrl: string): Pace {
  return new Pace(/^https:\/\/[^/]+\.(github|ghe)\.com(\/|$)/i.test(apiUrl) ? 1000 : 0);
}
