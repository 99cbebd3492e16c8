import { posix } from 'node:path';
import { z } from 'zod';
import { allCommands, operandsOf } from '../../ci/shell.js';
import { isOurStep } from '../../ci/workflow.js';
import { parseJson } from '../../text/json.js';
import { hasWord } from '../../text/words.js';
import { Folder } from '../project/files.js';
import { COMMAND_SETTINGS } from '../project/project.js';
import { error, type Remark, warning } from './remark.js';
import { type InstalledStep, runsCode } from './steps.js';

/** Tools that projects often run and GitHub's Ubuntu runners lack. Each is installed under a name that holds its own. */
const NOT_ON_RUNNERS =
  /^(pnpm|pnpx|bunx?|deno|uvx?|poetry|pdm|hatch|pipenv|tox|nox|pytest|ruff|black|isort|flake8|pylint|mypy|pyright|pre-commit|eslint|prettier|biome|jest|vitest|turbo|nx|golangci-lint|staticcheck|gofumpt|goimports|gotestsum|richgo|ginkgo|bundle|rubocop|rspec|just|task|mage|mise|nix|sbt|mix|flutter|dart|zig|protoc|buf|terraform)$/;
/** These can install any tool, from a list that is kept elsewhere. */
const INSTALLS_ANY =
  /^\.\/|\b(mise|asdf|nix|devbox|flox|pixi|conda|micromamba|setup-miniconda|aqua|hermit|volta)\b/m;
/** Tools that come under another name, or from a list of dependencies. */
const ALSO_INSTALLS: readonly [RegExp, RegExp][] = [
  [/^(pnpm|pnpx)$/, /corepack (enable|install|prepare)|pnpm/],
  [/^(uvx|bunx)$/, /setup-(uv|bun)/],
  [/^bundle$/, /setup-ruby|bundler/],
  [/^(mix|dart)$/, /setup-beam|flutter/],
  [
    /^(tox|nox|pytest|ruff|black|isort|flake8|pylint|mypy|pyright|pre-commit)$/,
    /pip3? install .*(-r|--requirement|--group|\[)|\bactivate\b/,
  ],
];
/** The runners have one version of each of these, which changes with their image. */
const UNPINNED: readonly [RegExp, string][] = [
  [/^go$/, 'actions/setup-go'],
  [/^dotnet$/, 'actions/setup-dotnet'],
  [/^(gradlew?|mvnw?)$/, 'actions/setup-java'],
  [/^(node|npm|npx|pnpm|yarn)$/, 'actions/setup-node'],
  [/^(python3?|pip3?|poetry)$/, 'actions/setup-python'],
];
/** Many projects are content with the runner's version of these. Their own CI shows whether they are. */
const OFTEN_UNPINNED = /node|python/;
const INSTALLERS: Readonly<Record<string, string>> = {
  pnpm: 'uses: pnpm/action-setup',
  uv: 'uses: astral-sh/setup-uv',
  poetry: 'run: pipx install poetry',
  bundle: 'uses: ruby/setup-ruby',
};
const scriptsSchema = z.object({ scripts: z.record(z.string(), z.string()) });

/** Finds the tools that the commands run and that neither GitHub's runner nor the job installs. */
export function checkTools(installed: InstalledStep, root: string): Remark[] {
  const { job, settings } = installed;
  const commands = COMMAND_SETTINGS.flatMap((name) =>
    settings[name] === null ? [] : { name, script: settings[name] },
  );
  const isHosted = /(^|&& ')ubuntu-/.test(job['runs-on']) && job.container === undefined;
  const steps = job.steps
    .slice(0, job.steps.findLastIndex(isOurStep))
    .map((step) =>
      [step.uses, step.run, step.with.tool].filter((part) => typeof part === 'string').join(' '),
    )
    .join('\n');
  if (!runsCode(installed) || commands.length === 0 || !isHosted || INSTALLS_ANY.test(steps)) {
    return [];
  }

  const top = Folder.of(root);
  const ran = commands.flatMap(({ name, script }) =>
    commandsIn(top, script).map((words) => ({ name, words })),
  );
  const installs = ran
    .map(({ words }) => words.join(' '))
    .filter((line) =>
      /^(?!pnpm (i|install)\b)\S+ .*\b(install|i|enable|activate)\b|^(corepack|source|\.|curl|wget) /.test(
        line,
      ),
    );
  const isInstalled = (tool: string) =>
    [steps, ...installs.map((line) => line.replace(new RegExp(`^${tool} `), ''))].some(
      (text) =>
        hasWord(text, tool) ||
        ALSO_INSTALLS.some(([tools, by]) => tools.test(tool) && by.test(text)),
    );

  const programs = ran.map(({ name, words: [program = ''] }) => ({ name, program }));
  return programs
    .filter(({ program }, at) => programs.findIndex((one) => one.program === program) === at)
    .flatMap(({ name, program }) => {
      if (NOT_ON_RUNNERS.test(program) && !isInstalled(program)) {
        const step = INSTALLERS[program] ? `, such as ${INSTALLERS[program]}` : '';
        return error(
          `${name} runs ${program}, which the job ${job.id} does not install and GitHub's runners lack.`,
          `Before the step of babysit-pr, add one that installs it${step}.`,
        );
      }
      const [, action] = UNPINNED.find(([tools]) => tools.test(posix.basename(program))) ?? [];
      if (!action || steps.includes(action) || steps.includes('graalvm')) return [];
      if (OFTEN_UNPINNED.test(action) && !top.whereUsed(new RegExp(action))) return [];
      return warning(
        `${name} runs ${program}, which the job ${job.id} does not install, so it gets whichever version the runner has.`,
        `Before the step of babysit-pr, add uses: ${action}, with the version that CI uses.`,
      );
    });
}

/** A script's commands, with the package managers that its scripts of package.json call. */
function commandsIn(top: Folder, script: string): string[][] {
  const { scripts = {} } = parseJson(top.read('package.json'), scriptsSchema) ?? {};
  return allCommands(script).flatMap((words) => {
    const [program = '', ...rest] = operandsOf(words);
    const body = /^(p?npm|yarn)$/.test(program)
      ? scripts[rest.find((word) => word !== 'run') ?? '']
      : undefined;
    // A package's script also finds the programs of its dependencies, which no runner has to.
    const managers = allCommands(typeof body === 'string' ? body : '').filter(([one = '']) =>
      /^(pnpm|bun|deno|uv|poetry)$/.test(one),
    );
    return [words, ...managers];
  });
}
