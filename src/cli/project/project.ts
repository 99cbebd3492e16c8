import { z } from 'zod';
import { quoted } from '../../ci/shell.js';
import { parseJson } from '../../text/json.js';
import { readJobs } from './ci/jobs.js';
import { commandsFor, type Untested } from './commands.js';
import type { Detect, Guess } from './ecosystem.js';
import { dotnet } from './ecosystems/dotnet.js';
import { go } from './ecosystems/go.js';
import { java } from './ecosystems/java.js';
import { node } from './ecosystems/node/node.js';
import { python } from './ecosystems/python/python.js';
import { ruby } from './ecosystems/ruby.js';
import { rust } from './ecosystems/rust.js';
import type { Folder } from './files.js';
import { packagesStep, type ToolStep } from './toolchain.js';

const ECOSYSTEMS: readonly Detect[] = [node, python, go, rust, java, ruby, dotnet];
const NOT_THE_PROJECT =
  /^(\.|(docs?|examples?|samples?|website|site|tests?|fixtures|bench\w*|scripts?|tools|vendor|third.party|e2e|fuzz)(\/|$))/i;

export const COMMAND_SETTINGS = ['setup-command', 'fix-command', 'verify-command'] as const;

/** How a repository is built and tested, as far as its files tell. */
export interface Project {
  readonly ecosystems: readonly string[];
  readonly toolchain: readonly ToolStep[];
  readonly commands: Readonly<Record<(typeof COMMAND_SETTINGS)[number], readonly Guess[]>>;
  readonly untested: readonly Untested[];
  /** The paths of files that would have told more, if they were valid. */
  readonly unreadable: readonly string[];
}

/** `workflows` are the paths of those that test it, and of Copilot's set-up steps. */
export function readProject(top: Folder, workflows: readonly string[]): Project {
  const jobs = workflows.flatMap((path) => readJobs(top, path));
  const inCi = jobs.flatMap(({ commands }) => commands.flatMap((one) => one?.folder ?? []));
  const below = [...new Set([...inCi, ...top.topLevel])].filter(
    (name) => !NOT_THE_PROJECT.test(name),
  );

  const found = ECOSYSTEMS.flatMap((detect) => {
    // The folders below a project are its own packages.
    const folders = detect(top, jobs) ? [top] : below.map((name) => top.at(name));
    return folders.flatMap((folder) => {
      const ecosystem = detect(folder, jobs);
      if (!ecosystem) return [];
      const commands = commandsFor(ecosystem, folder, jobs);
      const isSetUp = jobs.some(({ actions }) =>
        actions.some(({ uses }) => ecosystem.action.test(uses)),
      );
      const isTested = commands.isInCi || (folder === top && isSetUp && commands.verify.length > 0);
      return { ecosystem, folder, ...commands, fix: ecosystem.fix, isTested };
    });
  });
  // Many repositories have a second language only for their docs or their scripts.
  const parts =
    [found.filter(({ isTested }) => isTested), found.filter(({ folder }) => folder === top)].find(
      ({ length }) => length > 0,
    ) ?? found;

  const gather = (kind: 'setup' | 'fix' | 'verify') =>
    distinct(
      parts.flatMap((part) => part[kind].flatMap((guess) => within(part.folder, guess))),
      ({ command }) => command,
    );
  const steps = parts.flatMap(({ ecosystem, jobs: trusted, lead, setup, verify }) => [
    ...packagesStep(lead),
    ...ecosystem.toolchain(
      trusted,
      [...setup, ...verify].map(({ command }) => command),
    ),
  ]);
  return {
    ecosystems: [...new Set(parts.map(({ ecosystem }) => ecosystem.name))],
    toolchain: distinct(steps, ({ step }) => ('uses' in step ? step.uses : step.run)),
    commands: {
      'setup-command': gather('setup'),
      'fix-command': gather('fix'),
      'verify-command': gather('verify'),
    },
    unreadable: [top, ...below.map((name) => top.at(name))]
      .filter(
        (folder) =>
          folder.has('package.json') && !parseJson(folder.read('package.json'), z.object({})),
      )
      .map((folder) => folder.path('package.json')),
    untested: distinct(
      parts.flatMap(({ untested }) => untested ?? []),
      ({ source }) => source,
    ),
  };
}

/** One guess for each line, to be run from the checkout's root. */
function within({ name }: Folder, { command, source }: Guess): Guess[] {
  return command
    .split('\n')
    .filter(Boolean)
    .map((line) => ({ command: name === '.' ? line : `(cd ${quoted(name)} && ${line})`, source }));
}

function distinct<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  return items.filter((item, at) => items.findIndex((one) => keyOf(one) === keyOf(item)) === at);
}
