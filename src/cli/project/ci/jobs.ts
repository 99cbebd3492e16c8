import { posix } from 'node:path';
import { parse as parseYaml } from 'yaml';
import { z } from 'zod';
import { type Contexts, expand, expandAll, isMet } from '../../../ci/expressions.js';
import { withDefaults } from '../../../ci/job-steps.js';
import { plainCommands, quoted, wordsOf } from '../../../ci/shell.js';
import type { Folder } from '../files.js';
import { usualEntry } from './matrix.js';
import { type Need, needOf, systemPackages } from './needs.js';

export const COPILOT_SETUP = /\/copilot-setup-steps\.ya?ml$/;
/** Reusable workflows and composite actions can call each other. */
const MAX_DEPTH = 4;
/** GitHub's starter workflow for Python installs its requirements this way. */
const IF_FILE = /^\s*if \[ -f "?([\w./-]+)"? \]; then ([^;\n]+); fi\s*$/gm;
/** A job's variables serve all its steps, so only those that choose how the code runs are copied. */
const SHARED_VARIABLE =
  /_ENV$|SETTINGS|OFFLINE|SECRET_KEY|^(DB_|DATABASE_)|^(TOXENV|PYTHONPATH|TZ|NODE_OPTIONS|CGO_ENABLED)$/;

const text = z.string().optional().catch(undefined);
const texts = z.record(z.string(), z.string().catch('')).catch({});
const inputs = z.record(z.string(), z.object({ default: text }).catch({})).catch({});
const runIn = z.object({ 'working-directory': text, shell: text });
const inherited = { env: texts, defaults: z.object({ run: runIn }).optional().catch(undefined) };
const common = { if: text, uses: text, with: texts, 'continue-on-error': text };
const steps = z.array(z.object({ ...common, ...runIn.shape, env: texts, run: text })).catch([]);
const jobSchema = z.object({
  ...common,
  ...inherited,
  steps,
  'runs-on': z.unknown().optional(),
  services: z.unknown().optional(),
  strategy: z.object({ matrix: z.record(z.string(), z.unknown()) }).catch({ matrix: {} }),
});
const workflowSchema = z.object({
  ...inherited,
  on: z.object({ workflow_call: z.object({ inputs }) }).catch({ workflow_call: { inputs: {} } }),
  jobs: z.record(z.string(), jobSchema),
});
const compositeSchema = z.object({ inputs, runs: z.object({ steps }) });
type Step = z.infer<typeof steps>[number];

export interface CiCommand {
  readonly text: string;
  /** The variables that are set for it, as `NAME=value`. */
  readonly variables: readonly string[];
  readonly folder: string;
}

/** A job as it runs for a PR, in the most usual entry of its matrix. */
export interface ProjectJob {
  readonly path: string;
  readonly id: string;
  /** The actions that it uses, each with the inputs that are known. */
  readonly actions: readonly { uses: string; with: Readonly<Record<string, string>> }[];
  /** Null stands for a command that cannot be copied. */
  readonly commands: readonly (CiCommand | null)[];
  /** Whether its commands would run elsewhere too: on Linux, in this repository's files alone. */
  readonly isPortable: boolean;
  /** Whether it checks out every commit and tag. */
  readonly hasHistory: boolean;
  readonly needs: Need | undefined;
  readonly packages: readonly string[];
}

export function readJobs(top: Folder, path: string, given = {}, depth = 0): ProjectJob[] {
  const workflow = readYaml(top.read(path), workflowSchema);
  if (!workflow || depth > MAX_DEPTH) return [];
  const inputs = withDefaults(workflow.on.workflow_call.inputs, given);
  return Object.entries(workflow.jobs).flatMap(([id, job]) => {
    const known = { inputs, matrix: typed(usualEntry(job.strategy.matrix)) };
    const contexts = { ...known, env: expandAll({ ...workflow.env, ...job.env }, known) };
    if (isLeftOut(job, contexts) === true) return [];
    if (job.uses) {
      const called = job.uses.startsWith('./') ? job.uses.slice(2) : '';
      return readJobs(top, called, expandAll(job.with, contexts), depth + 1);
    }

    const defaults = { ...workflow.defaults?.run, ...job.defaults?.run };
    const all = flatten(top, job.steps, contexts, depth);
    const actions = all.flatMap(({ step, contexts: own }) =>
      step.uses ? { uses: step.uses, with: expandAll(step.with, own) } : [],
    );
    const env = Object.fromEntries(
      Object.entries({ ...workflow.env, ...job.env }).filter(([name]) =>
        SHARED_VARIABLE.test(name),
      ),
    );
    const commands = all.flatMap(({ step, contexts: own }) =>
      commandsOf(top, { ...defaults, ...step, env: { ...env, ...step.env } }, own),
    );
    const scripts = all.flatMap(({ step }) => step.run ?? []);
    const system = expand(JSON.stringify(job['runs-on'] ?? ''), contexts) ?? '';
    const usesOtherFiles = actions.some(
      ({ uses, with: { repository, path: into } }) =>
        /^actions\/download-artifact@/i.test(uses) ||
        (/^actions\/checkout@/i.test(uses) && (repository ?? into) !== undefined),
    );
    return {
      path,
      id,
      actions,
      commands,
      isPortable: !usesOtherFiles && !/windows|macos/i.test(system),
      hasHistory: actions.some((action) => action.with['fetch-depth'] === '0'),
      needs: job.services
        ? 'services'
        : needOf(
            scripts,
            actions.map(({ uses }) => uses),
          ),
      // Another release of Ubuntu has other packages, and one that is missing would fail every advance.
      packages: /ubuntu-(latest|24\.04)/.test(system) ? systemPackages(scripts) : [],
    };
  });
}

/** Null if it depends on what is not known. What may fail does not decide whether CI is green. */
function isLeftOut(
  part: Pick<Step, 'if' | 'continue-on-error'>,
  contexts: Contexts,
): boolean | null {
  if (isMet(part['continue-on-error'] ?? 'false', contexts)) return true;
  const runs = isMet(part.if ?? 'true', contexts);
  return runs === null ? null : !runs;
}

/** The steps that run, with those of the repository's own composite actions in their place. */
function flatten(
  top: Folder,
  all: readonly Step[],
  contexts: Contexts,
  depth: number,
): { step: Step; contexts: Contexts }[] {
  return all.flatMap((step) => {
    if (isLeftOut(step, contexts) !== false) return [];
    if (!step.uses?.startsWith('./') || depth > MAX_DEPTH) return { step, contexts };
    const folder = top.at(posix.normalize(step.uses));
    const action = readYaml(
      folder.read('action.yml') || folder.read('action.yaml'),
      compositeSchema,
    );
    if (!action) return [];
    const inputs = withDefaults(action.inputs, expandAll(step.with, contexts));
    return flatten(top, action.runs.steps, { ...contexts, inputs }, depth + 1);
  });
}

function commandsOf(top: Folder, step: Step, contexts: Contexts): (CiCommand | null)[] {
  if (step.run === undefined) return [];
  let folder = expand(step['working-directory'] ?? '.', contexts);
  if (folder === null || !/^(ba)?sh\b/.test(step.shell ?? 'bash')) return [null];
  const here = top.at(folder);
  const script = step.run
    .replace(/\$\{\{.*?\}\}/gs, (expression) => expand(expression, contexts) ?? '$UNKNOWN')
    .replace(IF_FILE, (_, file: string, command: string) => (here.has(file) ? command : ''));
  const variables = Object.entries(expandAll(step.env, contexts))
    .filter(([name, value]) => /^\w+=[\w .,:=/+-]+$/.test(`${name}=${value}`))
    .map(([name, value]) => `${name}=${quoted(value)}`);

  return plainCommands(script).flatMap((command) => {
    if (command === null || folder === null) return [null];
    const [program, target = '.'] = wordsOf(command);
    if (program === 'cd') folder = posix.join(folder, target);
    const [, own = '', text = ''] = /^((?:\w+=[^\s'"]* +)*)(.*)/.exec(command) ?? [];
    return program === 'cd'
      ? []
      : {
          text,
          variables: [...variables, ...own.split(' ').filter(Boolean)],
          folder: posix.join(folder, '.').replace(/\/$/, ''),
        };
  });
}

/** Files are read as text, which keeps 3.10 from becoming 3.1. But the text `false` would count as true. */
function typed(entry: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(entry).map(([name, value]) => [name, value === 'false' ? false : value]),
  );
}

function readYaml<T>(source: string, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.parse(parseYaml(source, { schema: 'failsafe', logLevel: 'error' }));
  } catch {
    return undefined;
  }
}
