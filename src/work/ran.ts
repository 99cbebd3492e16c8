import { Obstructed } from './obstructed.js';

/** How a command ended. */
export interface Ran {
  readonly passed: boolean;
  /** The shell did not find a program. */
  readonly lacksTool: boolean;
  readonly timedOut?: boolean;
  /** The hosts that the sandbox kept it from. */
  readonly refused?: readonly string[];
  /** The end of what it printed, without secrets. */
  readonly output: string;
  /** Much more of it, for a diagnosis. */
  readonly log: string;
}
export const NOTHING_TO_RUN: Ran = { passed: true, lacksTool: false, output: '', log: '' };

export function setupFailed({ lacksTool, output }: Ran): Obstructed {
  const what = lacksTool ? 'needs a tool that the workflow does not install' : 'failed';
  return new Obstructed('setup', `setup-command ${what}, so nothing could be run.`, output);
}
