import type { ProjectJob } from './ci/jobs.js';
import type { Folder } from './files.js';
import type { ToolStep } from './toolchain.js';

export interface Guess {
  readonly command: string;
  /** The file that it came from. */
  readonly source: string;
}

/** What a command is for. One that `alters` the project makes the rest of its job a special case. */
export type Role = 'install' | 'build' | 'check' | 'test' | 'alters';

export interface Reading {
  readonly role: Role;
  /** Of several commands in a job that have one name, the first is enough. */
  readonly name: string;
  /** What must come before the command, since CI has activated an environment for it. */
  readonly prefix?: string;
  /** Changes what would make sense only in CI. */
  readonly adapt?: (command: string) => string;
  /** Whether it removes what the commands before it installed. */
  readonly isExact?: boolean;
}

/** One package manager or build tool, as one folder uses it. */
export interface Ecosystem {
  readonly name: string;
  /** The action with which CI sets its language up. */
  readonly action: RegExp;
  /** Whether its toolchain and its set-up make a program available. */
  readonly provides: (program: string) => boolean;
  /** Null for a command that is not its own, or that should not be copied. */
  readonly read: (words: readonly string[], variables?: readonly string[]) => Reading | null;
  /** The jobs come in the order in which to trust their versions. The commands are those chosen. */
  readonly toolchain: (jobs: readonly ProjectJob[], commands: readonly string[]) => ToolStep[];
  /** Whether a job's commands would work after this one's set-up. By default they do. */
  readonly suits?: (job: ProjectJob, installs: { its: string[]; ours: string[] }) => boolean;
  /** Whether it compiles without what CI first builds in another language. By default it does not. */
  readonly hasItsAssets?: () => boolean;
  /** What has to run before CI's own install commands. */
  readonly beforeSetup?: string;
  /** Its files alone suggest these. What CI runs comes first. */
  readonly setup: readonly Guess[];
  readonly fix: readonly Guess[];
  readonly checks: readonly Guess[];
  readonly tests: readonly Guess[];
}

export type Detect = (folder: Folder, jobs: readonly ProjectJob[]) => Ecosystem | null;

/** A guess, if there is a file to support it. */
export function given(source: string | false | undefined, command: string): Guess[] {
  return source ? [{ command, source }] : [];
}

/** How many of the jobs run such a command. */
export function jobsRunning(jobs: readonly ProjectJob[], pattern: RegExp): number {
  return jobs.filter(({ commands }) => commands.some((one) => one && pattern.test(one.text)))
    .length;
}

/** The tool that most jobs run, or the first of several. A job or two may try out another. */
export function mostUsed<T>(
  jobs: readonly ProjectJob[],
  tools: readonly T[],
  patternOf: (tool: T) => RegExp,
): T | undefined {
  const counts = tools.map((tool) => jobsRunning(jobs, patternOf(tool)));
  return tools[counts.indexOf(Math.max(1, ...counts))];
}
