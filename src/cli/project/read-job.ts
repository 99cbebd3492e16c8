import { posix } from 'node:path';
import { allCommands, wordsOf } from '../../ci/shell.js';
import type { ProjectJob } from './ci/jobs.js';
import type { Need } from './ci/needs.js';
import type { Ecosystem, Guess, Reading, Role } from './ecosystem.js';
import type { Folder } from './files.js';
import {
  NOT_IN_SANDBOX,
  NOT_ON_RUNNERS,
  PACKAGE_MANAGERS,
  readsHistory,
  scriptBehind,
} from './programs.js';

const SPECIAL_JOB =
  /legacy|(?<!continuous.)integration|e2e|external|nightly|compat|msrv|minim|miri|native|cross|wasm|bench|fuzz|downstream|example|browser|smoke|release|deploy|docs?\b|old|multiple/i;
const SPECIAL_SCRIPT = /release|publish|deploy|bench|fuzz|e2e|integration|docs?\b/;
const BUILDS = /build|generate|assets/;
/** A script counts as the weightiest thing that it does. */
const BY_WEIGHT: readonly Role[] = ['test', 'check', 'install', 'build'];
/** In any language, these prepare for tests. They stay within the checkout and the scratch HOME. */
const PREPARES =
  /^(cp( -\w+)*( [\w.][\w./*-]*){2}|mkdir -p( \w[\w./-]*)+|git config --global (user|init)\..*)$/;

type Line = Guess & Reading;

export interface ReadJob {
  readonly job: ProjectJob;
  readonly lines: readonly Line[];
  readonly needs: Need | undefined;
  /** The higher, the more it looks like the project's plain test run. */
  readonly score: number;
}

/** The commands of a job that one ecosystem could run in one folder. */
export function readJob(ecosystem: Ecosystem, folder: Folder, job: ProjectJob): ReadJob {
  let lines: Line[] = [];
  let { needs } = job;
  let isAltered = false;
  let isOurs = false;
  for (const command of job.commands) {
    if (command?.folder !== folder.name) continue;
    const words = wordsOf(command.text);
    const script = allCommands(scriptBehind(folder, words) ?? '');
    const isForeign = script.some(
      ([program = '']) => PACKAGE_MANAGERS.test(program) && !ecosystem.provides(program),
    );
    const buildsFirst = isForeign && BUILDS.test(command.text) && !lines.some(isTest);
    if (buildsFirst && !ecosystem.hasItsAssets?.()) needs ??= 'a build in another language';
    // The sandbox has one commit and no tags. If CI has no more, the script gets by without them.
    const needsHistory = job.hasHistory && readsHistory(folder, words);
    // A variable such as TOXENV can say what a command does.
    const own =
      ecosystem.read(words, command.variables) ??
      (isForeign || needsHistory ? null : readScript(ecosystem, words, script));
    const reading = own ?? readShell(words);
    isAltered ||= reading?.role === 'alters';
    // What follows a change to the project may depend on it, though its first test seldom does.
    if (!reading || (isAltered && !isTest(reading))) continue;
    if (reading.isExact) lines = lines.filter(({ role }) => role === 'build' || role === 'test');
    const text = (reading.prefix ?? '') + (reading.adapt?.(command.text) ?? command.text);
    const whole = [...(own ? command.variables : []), text].join(' ');
    lines.push({ ...reading, command: whole, source: job.path });
    isOurs ||= own !== null;
    if (isAltered) break;
  }
  const unread = job.commands.length - lines.length;
  const isSpecial = isAltered || SPECIAL_JOB.test(`${posix.basename(job.path)} ${job.id}`);
  const isNamed = /^(tests?|unit.*|ci|build)$/i.test(job.id);
  const score = isSpecial ? -1 - unread : 100 + 5 * Number(isNamed) - unread;
  return { job, lines: isOurs ? firstOfEach(lines) : [], needs, score };
}

export function firstOfEach(lines: readonly Line[]): Line[] {
  return lines.filter(({ name }, at) => lines.findIndex((line) => line.name === name) === at);
}

function isTest({ role }: Reading): boolean {
  return role === 'test';
}

function readShell(words: readonly string[]): Reading | null {
  const name = words.join(' ');
  if (/^(sed|patch) /.test(name)) return { role: 'alters', name };
  return PREPARES.test(name) && !name.includes('../') ? { role: 'build', name } : null;
}

/** Reads a `make` target or a shell script by what it runs. All of that must work in the sandbox. */
function readScript(
  ecosystem: Ecosystem,
  words: readonly string[],
  script: readonly string[][],
): Reading | null {
  const name = words.join(' ');
  if (SPECIAL_SCRIPT.test(name)) return null;
  const isMissing = (program: string) =>
    NOT_IN_SANDBOX.test(program) || (NOT_ON_RUNNERS.test(program) && !ecosystem.provides(program));
  if (script.some(([program = '']) => isMissing(posix.basename(program)))) return null;
  const readings = script.flatMap((inner) => ecosystem.read(inner) ?? []);
  const role = BY_WEIGHT.find((wanted) => readings.some((reading) => reading.role === wanted));
  const prefix = words[1] === 'run' ? undefined : readings.find((one) => one.prefix)?.prefix;
  return role ? { role, name, prefix } : null;
}
