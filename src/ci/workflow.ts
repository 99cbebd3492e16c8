import picomatch from 'picomatch';
import { parse as parseYaml } from 'yaml';
import { z } from 'zod';
import { messageOf, UserError } from '../model/errors.js';

const ACTION = /(^|\/)babysit-pr(@|\/?$)/i;

const mapping = z.record(z.string(), z.unknown());
const names = z.union([z.string().transform((name) => [name]), z.array(z.string())]);
const permissions = z.union([z.string(), z.record(z.string(), z.string())]).optional();
const concurrency = z
  .union([
    z.string().transform((group) => ({ group, 'cancel-in-progress': 'false' })),
    z.object({ group: z.string(), 'cancel-in-progress': z.string().default('false') }),
  ])
  .optional();
// GitHub takes an expression for most values, so a part that has another shape counts as absent.
const text = z.string().optional().catch(undefined);
const texts = z.record(z.string(), z.string().catch('')).catch({});
const runDefaults = z.object({ 'working-directory': text, shell: text });
const inputs = z.record(z.string(), z.object({ default: text }).catch({})).catch({});

/** What a job inherits from its workflow. */
const shared = {
  permissions,
  concurrency,
  'cache-mode': z.string().optional(),
  env: texts,
  defaults: z.object({ run: runDefaults }).optional().catch(undefined),
};
/** What a job and a step both have. */
const common = { name: text, if: text, 'continue-on-error': text, with: texts };
const optionalNames = names.optional().catch(undefined);
const filtersSchema = z
  .object({
    types: optionalNames,
    branches: optionalNames,
    'branches-ignore': optionalNames,
    tags: optionalNames,
    'tags-ignore': optionalNames,
  })
  .catch({});
export type EventFilters = z.infer<typeof filtersSchema>;

const stepSchema = z.object({
  uses: z.string().default(''),
  run: z.string().catch(''),
  ...common,
  ...runDefaults.shape,
  env: texts,
});
export type WorkflowStep = z.infer<typeof stepSchema>;
const jobSchema = z.object({
  ...shared,
  ...common,
  uses: z.string().optional(),
  /** A list of labels is joined by spaces. */
  'runs-on': names.transform((labels) => labels.join(' ')).catch(''),
  container: z.unknown().optional(),
  services: z.unknown().optional(),
  strategy: z.object({ matrix: mapping }).catch({ matrix: {} }),
  steps: z.array(stepSchema).default([]),
});
const workflowSchema = z.object({
  ...shared,
  name: z.string().optional(),
  'run-name': text,
  on: z.union([
    names.transform((events) => Object.fromEntries(events.map((event) => [event, '']))),
    mapping,
  ]),
  jobs: z.record(z.string(), jobSchema),
});

const actionSchema = z.object({ inputs, runs: z.object({ steps: z.array(stepSchema) }) });
export type CompositeAction = z.infer<typeof actionSchema>;

export interface WorkflowJob extends Omit<z.infer<typeof jobSchema>, 'uses'> {
  readonly id: string;
  /** The reusable workflow that it calls in place of having steps. */
  readonly calls: string | undefined;
  /** The inputs of each of its steps that use babysit-pr. */
  readonly uses: readonly Readonly<Record<string, unknown>>[];
}

export interface Workflow {
  readonly path: string;
  readonly name: string;
  readonly runName: string;
  readonly events: readonly string[];
  readonly filters: Readonly<Record<string, EventFilters>>;
  /** The patterns of `workflow_run.workflows`. */
  readonly follows: readonly string[];
  /** What a workflow that calls it may pass. */
  readonly inputs: CompositeAction['inputs'];
  readonly dispatchInputs: readonly string[];
  readonly jobs: readonly WorkflowJob[];
}

/** Reads a workflow file, with every value as text. Throws a `UserError`. */
export function parseWorkflow(path: string, text: string): Workflow {
  const { name, 'run-name': runName = '', on, jobs, ...inherited } = read(path, text);
  return {
    path,
    name: name || path,
    runName,
    events: Object.keys(on),
    filters: z.record(z.string(), filtersSchema).parse(on),
    follows: z.object({ workflows: names }).safeParse(on.workflow_run).data?.workflows ?? [],
    inputs: z.object({ inputs }).safeParse(on.workflow_call).data?.inputs ?? {},
    dispatchInputs: Object.keys(
      z.object({ inputs }).safeParse(on.workflow_dispatch).data?.inputs ?? {},
    ),
    jobs: Object.entries(jobs).map(([id, { uses: calls, ...job }]) => ({
      ...inherited,
      ...job,
      env: { ...inherited.env, ...job.env },
      defaults: { run: { ...inherited.defaults?.run, ...job.defaults?.run } },
      id,
      calls,
      uses: job.steps.filter(isOurStep).map((step) => inLowerCase(step.with)),
    })),
  };
}

/** GitHub runs no file that it cannot read, so such a file is no workflow. */
export function workflowIn(path: string, text: string): Workflow | undefined {
  try {
    return parseWorkflow(path, text);
  } catch {
    return undefined;
  }
}

/** The steps of an `action.yml`, if it has any. */
export function compositeActionIn(text: string): CompositeAction | undefined {
  try {
    return actionSchema.parse(readYaml(text));
  } catch {
    return undefined;
  }
}

export function usesAction({ jobs }: Workflow): boolean {
  return jobs.some(({ uses }) => uses.length > 0);
}

/** The names of the workflows that a PR's merge into a branch starts. */
export function startedByMerge(
  files: readonly { path: string; text: string }[],
  branch: string,
): string[] {
  return files.flatMap(({ path, text }) => {
    const workflow = workflowIn(path, text);
    if (!workflow) return [];
    const { push, pull_request: pull, pull_request_target: target } = workflow.filters;
    const isForTags =
      (push?.tags ?? push?.['tags-ignore']) && !(push.branches ?? push['branches-ignore']);
    const events = [
      isForTags ? undefined : push,
      ...[pull, target].filter((one) => one?.types?.includes('closed')),
    ];
    const starts = events.some((filters) => filters && takesBranch(filters, branch));
    return starts && !usesAction(workflow) ? workflow.name : [];
  });
}

/** The last pattern that matches decides, and one that starts with `!` takes the branch out again. */
function takesBranch(filters: EventFilters, branch: string): boolean {
  const isAmong = (patterns: readonly string[]) =>
    patterns
      .filter((pattern) => /[^!]/.test(pattern))
      .findLast((pattern) =>
        picomatch.isMatch(branch, pattern.replace(/^!/, '').replace(/\*\*/g, '{*,*/**}')),
      )
      ?.startsWith('!') === false;
  return filters.branches ? isAmong(filters.branches) : !isAmong(filters['branches-ignore'] ?? []);
}

export function isOurStep({ uses }: WorkflowStep): boolean {
  return ACTION.test(uses);
}

/**
 * `workflow_run` takes patterns, and a bare `+` or bracket fails the whole file. So does an
 * expression or a line break, for which a wildcard stands.
 */
export function asPattern(name: string): string {
  return name.replace(/[\\*?+[\]]|^!/g, '\\$&').replace(/(\$\{\{|\p{Cc})+/gu, '*');
}

function read(path: string, text: string): z.infer<typeof workflowSchema> {
  try {
    return workflowSchema.parse(readYaml(text));
  } catch (error) {
    const why = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new UserError(`${path} cannot be read as a workflow: ${why.trimEnd()}`);
  }
}

/** Reading every value as text keeps 3.10 from becoming 3.1. */
function readYaml(text: string): unknown {
  return parseYaml(text, { schema: 'failsafe', logLevel: 'error' });
}

function inLowerCase(inputs: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(inputs).map(([key, value]) => [key.toLowerCase(), value]),
  );
}
