import { stringify } from 'yaml';
import { allCommands, operandsOf } from '../../ci/shell.js';
import { oneLine } from '../../text/words.js';
import type { ProjectJob } from './ci/jobs.js';
import type { Folder } from './files.js';

/** Each is pinned to a release's commit, since its job holds a token that can push. */
const ACTIONS = {
  'actions/checkout': '3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1',
  'actions/setup-dotnet': 'a98b56852c35b8e3190ac28c8c2271da59106c68 # v6.0.0',
  'actions/setup-go': 'b7ad1dad31e06c5925ef5d2fc7ad053ef454303e # v7.0.0',
  'actions/setup-java': 'b6effb05e454b25005698d916606bdc6ffcbf961 # v5.7.0',
  'actions/setup-node': '820762786026740c76f36085b0efc47a31fe5020 # v7.0.0',
  'actions/setup-python': '5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0',
  'astral-sh/setup-uv': '20cfd1bf945f4377ade1205e4dbc17946fc9a30d # v10.0.1',
  'pnpm/action-setup': '0e279bb959325dab635dd2c09392533439d90093 # v6.0.8',
  'ruby/setup-ruby': '0dafeac902942906541bc140009cdbf32665b601 # v1.315.0',
};
type Action = keyof typeof ACTIONS;
const OTHER_ARCHIVE = /add-apt-repo|apt-add-repo|sources\.list|dpkg --add/;

/** A step of the advance job that installs a tool. */
export interface ToolStep {
  /** The tool and its version, for a person. */
  readonly tool: string;
  /** The file that it came from. */
  readonly source: string;
  readonly step: { uses: Action; with: Record<string, string | boolean> } | { run: string };
  /** The file of the repository that the step reads. */
  readonly reads?: string;
  /** The job whose version it installs. */
  readonly job?: ProjectJob;
}

/** The values that jobs give to an input of an action, in the order of their steps. */
export function inputsOf(
  jobs: readonly ProjectJob[],
  action: RegExp,
  input: string,
): { value: string; source: string }[] {
  return jobs.flatMap(({ actions, path: source }) =>
    actions.flatMap(({ uses, with: { [input]: value } }) =>
      action.test(uses) && value?.trim() ? { value: value.trim(), source } : [],
    ),
  );
}

export function inputOf(
  ...where: Parameters<typeof inputsOf>
): { value: string; source: string } | undefined {
  return inputsOf(...where)[0];
}

interface Language {
  readonly name: string;
  readonly uses: Action;
  /** The actions that CI may give a version to, if there are more than that one. */
  readonly inCi?: RegExp;
  /** The inputs that take a version, and the path of a file that holds one. */
  readonly inputs: readonly [string, string];
  readonly files: readonly string[];
  /** The version to take if nothing names one, and the file that calls for the language. */
  readonly otherwise: { readonly value: string; readonly source: string };
  /** Whether a job that installs several versions builds with them all. The last is its default. */
  readonly takesSeveral?: boolean;
  readonly more?: Record<string, string | boolean>;
}

/** Installs the version that the project pins in a file, which stays current, or else the one that CI uses. */
export function languageStep(
  folder: Folder,
  jobs: readonly ProjectJob[],
  language: Language,
): ToolStep {
  const { name, uses, inputs, more } = language;
  const action = language.inCi ?? new RegExp(`^${uses}@`, 'i');
  const naming = jobs
    .filter((job) => inputs.some((input) => inputOf([job], action, input)))
    .slice(0, 1);
  const versions = inputsOf(naming, action, inputs[0]);
  const [version, file] = [versions[0], inputOf(naming, action, inputs[1])];
  const pinned = [folder, folder.top].flatMap((one) =>
    language.files.filter((pin) => one.has(pin)).map((pin) => one.path(pin)),
  );
  const reads = [file?.value, version?.value, ...(version ? [] : pinned)].find(
    (path) => path && folder.top.has(path),
  );
  if (reads) {
    const path = folder.top.path(reads);
    const step = { uses, with: { [inputs[1]]: path, ...more } };
    return { tool: name, source: path, step, reads: path };
  }
  const { value: first, source } = version ?? language.otherwise;
  const all = versions.flatMap(({ value }) => value.split('\n'));
  const distinct = all.filter((one, at) => all.lastIndexOf(one) === at);
  const value = language.takesSeveral && version ? distinct.join('\n') : first;
  const step = { uses, with: { [inputs[0]]: value, ...more } };
  return { tool: `${name} ${value.split(/\s+/).join(', ')}`, source, step, job: naming[0] };
}

/** A replay has no root, so what the jobs take from Ubuntu's own archive is installed ahead of it. */
export function packagesStep(jobs: readonly ProjectJob[]): ToolStep[] {
  const found = jobs
    .filter(({ scripts }) => !scripts.some((script) => OTHER_ARCHIVE.test(script)))
    .flatMap(({ scripts, path }) => scripts.flatMap(packagesIn).map((name) => ({ name, path })));
  if (!found[0]) return [];
  const names = [...new Set(found.map(({ name }) => name))];
  // A job may run on another release of Ubuntu, and a package that this one lacks must not keep out the others.
  const run = `sudo apt-get update\nfor name in ${names.join(' ')}; do sudo apt-get install -y "$name" || true; done`;
  return [{ tool: names.join(', '), source: found[0].path, step: { run } }];
}

function packagesIn(script: string): string[] {
  return allCommands(script).flatMap((words) => {
    const [, list = ''] =
      /^sudo .*\bapt(?:-get)? install (.*)/.exec(operandsOf(words, /^-[ot]$/).join(' ')) ?? [];
    return list
      .split(' ')
      .filter((name) => /^[a-z][a-z\d+.-]+$/.test(name) && !name.endsWith('.deb'));
  });
}

/** The steps as YAML list items. The files that they read come from the default branch, never from a PR. */
export function toolchainYaml(steps: readonly ToolStep[]): string {
  const files = [...new Set(steps.flatMap(({ reads }) => reads ?? []))];
  const checkout = {
    uses: 'actions/checkout' as const,
    with: {
      ref: '${{ github.event.repository.default_branch }}',
      'sparse-checkout': files.map((path) => `/${path.replace(/[\\*?[]/g, '\\$&')}`).join('\n'),
      'sparse-checkout-cone-mode': false,
      'persist-credentials': false,
    },
  };
  return [
    ...(files.length > 0 ? ['# Only the files that name versions.\n', item(checkout)] : []),
    ...steps.map(
      ({ tool, source, step }) => `# ${oneLine(`${tool}, from ${source}`)}\n${item(step)}`,
    ),
  ].join('');
}

/** A step that fails must not keep the action from starting, which can tell a person what is missing. */
function item(step: ToolStep['step']): string {
  const options = { singleQuote: true, lineWidth: 0 };
  const goesOn = '  continue-on-error: true\n';
  if ('run' in step) return stringify([step], options) + goesOn;
  const inputs = Object.keys(step.with).length > 0 ? stringify({ with: step.with }, options) : '';
  return `- uses: ${step.uses}@${ACTIONS[step.uses]}\n${goesOn}${inputs.replace(/^(?=.)/gm, '  ')}`;
}
