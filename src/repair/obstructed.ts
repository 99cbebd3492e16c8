import type { Obstacle } from '../model/entry.js';

/** Work that could not even be tried. */
export class Obstructed extends Error {
  constructor(
    readonly what: Obstacle['what'],
    reason: string,
    readonly output = '',
  ) {
    super(reason);
  }
}
