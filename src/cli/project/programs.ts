import { posix } from 'node:path';
import { recipeOf } from './makefile.js';
import { operandsOf } from '../../ci/shell.js';
import type { Folder } from './files.js';

/** Tools that projects often run and GitHub's Ubuntu runners lack. Each is installed under a name that holds its own. */
export const NOT_ON_RUNNERS =
  /^(pnpm|pnpx|bunx?|deno|uvx?|poetry|pdm|hatch|pipenv|tox|nox|pytest|ruff|black|isort|flake8|pylint|mypy|pyright|pre-commit|eslint|prettier|biome|jest|vitest|turbo|nx|golangci-lint|staticcheck|gofumpt|goimports|gotestsum|richgo|ginkgo|bundle|rubocop|rspec|just|task|mage|mise|nix|sbt|mix|flutter|dart|zig|protoc|buf|terraform)$/;

/** These need a daemon, root, a browser or an account, none of which the sandbox has. */
export const NOT_IN_SANDBOX =
  /^(sudo|docker(-compose)?|podman|kubectl|helm|psql|mysql|playwright|cypress|karma|wdio|codecov|coveralls|gh|aws)$/;

/** Runners have these, but what they run has not been installed for another language's project. */
export const PACKAGE_MANAGERS = /^(npm|npx|yarn|pnpm|bun|cargo|bundle|composer)$/;

const ASKS_FOR_HISTORY = /\bgit (describe|merge-base|rev-list)\b/;

/** The script behind `make TARGET`, or behind a shell script of the repository. Null for any other command. */
export function scriptBehind(folder: Folder, words: readonly string[]): string | null {
  const isWrapped = /^(uv|poetry) run$/.test(words.slice(0, 2).join(' '));
  const [program = '', ...rest] = words.slice(isWrapped ? 2 : 0);
  if (program === 'make') {
    const targets = operandsOf(rest, /^-j$/).filter((word) => !word.includes('='));
    return rest.some((word) => /^-[Cf]/.test(word)) ? null : recipeOf(makefileOf(folder), targets);
  }
  const isShell = /^(ba)?sh$/.test(program);
  const file = posix.normalize((isShell ? operandsOf(rest)[0] : program) ?? '');
  const text = isShell || program.includes('/') ? folder.read(file) : '';
  return text !== '' && (isShell || /^#!.*\b(ba)?sh\b/.test(text)) ? text : null;
}

/** Whether a command's script asks git for tags or earlier commits. A Makefile's variables are set for any target. */
export function readsHistory(folder: Folder, words: readonly string[]): boolean {
  const variables = words[0] === 'make' ? makefileOf(folder).replace(/^\t.*/gm, '') : '';
  return ASKS_FOR_HISTORY.test(`${variables}\n${scriptBehind(folder, words) ?? ''}`);
}

function makefileOf(folder: Folder): string {
  return folder.read(folder.first('GNUmakefile', 'Makefile', 'makefile') ?? '');
}
