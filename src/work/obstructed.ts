import type { Obstacle } from '../model/attempt.js';

/** Thrown when a repair cannot be tried at all, for example with a bad key or no sandbox. */
export class Obstructed extends Error {
  constructor(
    readonly what: Obstacle['what'],
    reason: string,
    readonly output = '',
  ) {
    super(reason);
  }

  asData(): Pick<Obstacle, 'what' | 'reason' | 'output'> {
    return { what: this.what, reason: this.message, output: this.output };
  }
}
