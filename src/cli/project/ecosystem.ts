import type { ProjectJob } from './ci/jobs.js';
import type { Folder } from './files.js';
import type { ToolStep } from './toolchain.js';

export interface Guess {
  readonly command: string;
  /** The file that it came from. */
  readonly source: string;
}

/** One package manager or build tool, as one folder uses it. */
export interface Ecosystem {
  readonly name: string;
  /** Matches an action or a program that shows a job to use this language. */
  readonly inCi: RegExp;
  readonly toolchain: readonly ToolStep[];
  readonly setup: readonly Guess[];
  readonly fix: readonly Guess[];
  readonly verify: readonly Guess[];
  /** Passes once the dependencies are there. Absent where the fixer fetches what it needs. */
  readonly isInstalled?: string;
}

/** The jobs come in the order in which to trust their versions. */
export type Detect = (folder: Folder, jobs: readonly ProjectJob[]) => Ecosystem | null;

/** A guess, if there is a file to support it. */
export function given(source: string | false | undefined, command: string): Guess[] {
  return source ? [{ command, source }] : [];
}

export function firstOf(...guesses: Guess[][]): Guess[] {
  return guesses.flat().slice(0, 1);
}
