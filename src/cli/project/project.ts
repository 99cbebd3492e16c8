import { posix } from 'node:path';
import { z } from 'zod';
import { allCommands, quoted } from '../../ci/shell.js';
import { parseJson } from '../../text/json.js';
import { canBeReplayed, COPILOT_SETUP, type ProjectJob, readJobs } from './ci/jobs.js';
import { outsideCi } from './ci/outside.js';
import type { Detect, Ecosystem, Guess } from './ecosystem.js';
import { dotnet } from './ecosystems/dotnet.js';
import { go } from './ecosystems/go.js';
import { java } from './ecosystems/java.js';
import { node } from './ecosystems/node.js';
import { python } from './ecosystems/python.js';
import { ruby } from './ecosystems/ruby.js';
import { rust } from './ecosystems/rust.js';
import type { Folder } from './files.js';
import { packagesStep, type ToolStep } from './toolchain.js';

const ECOSYSTEMS: readonly Detect[] = [node, python, go, rust, java, ruby, dotnet];
const NOT_THE_PROJECT =
  /^(\.|(docs?|examples?|samples?|website|site|tests?|fixtures|bench\w*|scripts?|tools|vendor|third.party|e2e|fuzz)(\/|$))/i;
const SPECIAL_JOB =
  /legacy|e2e|nightly|compat|msrv|minim|lowest|native|bench|fuzz|release|deploy|docs?\b/i;

/** The sandbox cannot start on the small runner, and GitHub has retired the images before 22.04. */
const UNFIT_RUNNER = /^ubuntu-(slim|(1\d|20)\.04)$/;

export const COMMAND_SETTINGS = ['setup-command', 'fix-command', 'verify-command'] as const;

/** How a repository is built and tested, as far as its files tell. */
export interface Project {
  readonly ecosystems: readonly string[];
  readonly toolchain: readonly ToolStep[];
  readonly commands: Readonly<Record<(typeof COMMAND_SETTINGS)[number], readonly Guess[]>>;
  /** Whether CI has a job to replay, which takes the place of `setup-command` and `verify-command`. */
  readonly replays: boolean;
  /** The labels of the runner that CI tests on. Empty if no job tells. */
  readonly runner: readonly string[];
  /** A word for each CI service other than Actions. */
  readonly outsideCi: readonly string[];
  /** The file of another CI that gives the tests services, which the sandbox does not have. */
  readonly hasServices: string | undefined;
  /** The paths of files that would have told more, if they were valid. */
  readonly unreadable: readonly string[];
}

/** `workflows` are the paths of those that test it, and of Copilot's set-up steps. */
export function readProject(top: Folder, workflows: readonly string[]): Project {
  const jobs = workflows
    .flatMap((path) => readJobs((file) => top.read(file), path))
    .sort((a, b) => trustIn(b) - trustIn(a));
  const named = jobs.flatMap(({ folders }) =>
    folders.map((name) => posix.join(name, '.').replace(/\/$/, '')),
  );
  const below = [...new Set([...named, ...top.topLevel])].filter(
    (name) => !NOT_THE_PROJECT.test(name),
  );
  const found = ECOSYSTEMS.flatMap((detect) =>
    // The folders below a project are its own packages.
    (detect(top, jobs) ? [top] : below.map((name) => top.at(name))).flatMap((folder) => {
      const ecosystem = detect(folder, jobs);
      return ecosystem ? { ...ecosystem, folder } : [];
    }),
  );
  const used = jobs.flatMap(({ actions, scripts }) => [
    ...actions.map(({ uses }) => uses),
    ...scripts.flatMap(allCommands).map(([program = '']) => program),
  ]);
  // Many repositories have a second language only for their docs or their scripts.
  const parts =
    [
      found.filter(({ inCi }) => used.some((name) => inCi.test(name))),
      found.filter(({ folder }) => folder === top),
    ].find(({ length }) => length > 0) ?? found;

  const gather = (pick: (part: Ecosystem) => readonly Guess[]) =>
    distinct(
      parts.flatMap((part) => pick(part).flatMap((guess) => within(part.folder, guess))),
      ({ command }) => command,
    );
  const replays = jobs.some(canBeReplayed);
  const steps = [...packagesStep(jobs), ...parts.flatMap(({ toolchain }) => toolchain)];
  // A job pins its image when the newest lacks its version of a language.
  const pinned = steps.flatMap(({ job }) => (job && !job.system.includes('latest') ? job : []));
  const runner = [...pinned, ...jobs]
    .filter(canBeReplayed)
    .map(({ system }) => system)
    .find((labels) => /^\w[\w.-]*( \w[\w.-]*)*$/.test(labels) && !UNFIT_RUNNER.test(labels));
  const hasServices = top.whichSays(/^\s*services:/m, ['.travis.yml', '.gitlab-ci.yml']);
  return {
    ecosystems: [...new Set(parts.map(({ name }) => name))],
    toolchain: distinct(steps, ({ step }) => ('uses' in step ? step.uses : step.run)),
    commands: {
      'setup-command': replays ? [] : gather(({ setup }) => setup),
      'fix-command': gather((part) => (replays ? fixWithoutSetup(part) : part.fix)),
      'verify-command': replays || hasServices ? [] : gather(({ verify }) => verify),
    },
    replays,
    runner: runner?.split(' ') ?? [],
    outsideCi: outsideCi(top),
    hasServices,
    unreadable: [top, ...below.map((name) => top.at(name))]
      .filter(
        (folder) =>
          folder.has('package.json') && !parseJson(folder.read('package.json'), z.object({})),
      )
      .map((folder) => folder.path('package.json')),
  };
}

/** Copilot's set-up is written for an agent. After it, a plain test run has the versions to take. */
function trustIn({ path, id }: ProjectJob): number {
  if (COPILOT_SETUP.test(path)) return 2;
  if (SPECIAL_JOB.test(`${posix.basename(path)} ${id}`)) return -1;
  return Number(/^(tests?|unit.*|ci|build)$/i.test(id));
}

/** A fixer runs among what the replayed job has installed, and a job that only checks spelling installs nothing. */
function fixWithoutSetup({ setup, fix, isInstalled }: Ecosystem): readonly Guess[] {
  if (!isInstalled || !setup[0] || fix.length === 0) return fix;
  const lines = setup.flatMap(({ command }) => command.split('\n'));
  const install = lines.length > 1 ? `(${lines.join(' && ')})` : lines.join('');
  return [{ ...setup[0], command: `${isInstalled} || ${install}` }, ...fix];
}

/** One guess for each line, to be run from the checkout's root. */
function within({ name }: Folder, { command, source }: Guess): Guess[] {
  return command
    .split('\n')
    .filter(Boolean)
    .map((line) => ({
      command:
        name === '.'
          ? line
          : `(cd ${quoted(name)} && ${line.includes('||') ? `{ ${line}; }` : line})`,
      source,
    }));
}

function distinct<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  return items.filter((item, at) => items.findIndex((one) => keyOf(one) === keyOf(item)) === at);
}
