import { MINUTE } from '../model/time.js';
import type { Sandbox } from './sandbox/sandbox.js';

/** An App's token lasts an hour, and the work must still be pushed with it. */
const RUN_MINUTES = 50;
/** Work that starts later than this would hardly finish. */
const LAST_START_MINUTES = 35;

export const TIME_IS_UP = `the run's ${RUN_MINUTES} minutes ran out`;

/** The deadline cut a command short, which says nothing of the command or of the files. */
export class OutOfTime extends Error {}

/** No tokens are left for a call, so the work waits for the next day. */
export class OutOfTokens extends Error {}

/** The one deadline of all commands and agents of a run. */
export class Deadline {
  private readonly startedAt = performance.now();

  get allowsNewWork(): boolean {
    return performance.now() - this.startedAt < LAST_START_MINUTES * MINUTE;
  }

  get msLeft(): number {
    return Math.max(0, this.startedAt + RUN_MINUTES * MINUTE - performance.now());
  }

  /** Timers and the clock can differ by a moment, so the last second counts as gone. */
  get hasPassed(): boolean {
    return this.msLeft < 1000;
  }

  /** The same sandbox, in which no child outlasts the deadline. */
  bound(sandbox: Sandbox): Sandbox {
    return {
      ...sandbox,
      run: (child) => sandbox.run({ ...child, timeoutMs: Math.min(child.timeoutMs, this.msLeft) }),
    };
  }
}
