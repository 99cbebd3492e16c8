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
/** What a job inherits from its workflow. */
const shared = { permissions, concurrency, 'cache-mode': z.string().optional() };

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
  with: mapping.catch({}),
});
export type WorkflowStep = z.infer<typeof stepSchema>;
const jobSchema = z.object({
  ...shared,
  uses: z.string().optional(),
  'runs-on': z.string().catch(''),
  container: z.unknown().optional(),
  steps: z.array(stepSchema).default([]),
});
const workflowSchema = z.object({
  ...shared,
  name: z.string().optional(),
  on: z.union([
    names.transform((events) => Object.fromEntries(events.map((event) => [event, '']))),
    mapping,
  ]),
  jobs: z.record(z.string(), jobSchema),
});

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
  readonly events: readonly string[];
  readonly filters: Readonly<Record<string, EventFilters>>;
  /** The patterns of `workflow_run.workflows`. */
  readonly follows: readonly string[];
  readonly jobs: readonly WorkflowJob[];
}

/** Reads the parts of a workflow file that matter for setting up babysit-pr. Throws a `UserError`. */
export function parseWorkflow(path: string, text: string): Workflow {
  const { name, on, jobs, ...inherited } = read(path, text);
  return {
    path,
    name: name || path,
    events: Object.keys(on),
    filters: z.record(z.string(), filtersSchema).parse(on),
    follows: z.object({ workflows: names }).safeParse(on.workflow_run).data?.workflows ?? [],
    jobs: Object.entries(jobs).map(([id, { uses: calls, ...job }]) => ({
      ...inherited,
      ...job,
      id,
      calls,
      uses: job.steps.filter(isOurStep).map((step) => inLowerCase(step.with)),
    })),
  };
}

export function usesAction({ jobs }: Workflow): boolean {
  return jobs.some(({ uses }) => uses.length > 0);
}

/** The names of the workflows that a PR's merge into a branch starts. GitHub runs no file that it cannot read. */
export function startedByMerge(
  files: readonly { path: string; text: string }[],
  branch: string,
): string[] {
  return files.flatMap(({ path, text }) => {
    try {
      const workflow = parseWorkflow(path, text);
      const { push, pull_request: pull, pull_request_target: target } = workflow.filters;
      const isForTags =
        (push?.tags ?? push?.['tags-ignore']) && !(push.branches ?? push['branches-ignore']);
      const events = [
        isForTags ? undefined : push,
        ...[pull, target].filter((one) => one?.types?.includes('closed')),
      ];
      const starts = events.some((filters) => filters && takesBranch(filters, branch));
      return starts && !usesAction(workflow) ? workflow.name : [];
    } catch {
      return [];
    }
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
    return workflowSchema.parse(parseYaml(text, { schema: 'failsafe', logLevel: 'error' }));
  } catch (error) {
    const why = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new UserError(`${path} cannot be read as a workflow: ${why.trimEnd()}`);
  }
}

function inLowerCase(inputs: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(inputs).map(([key, value]) => [key.toLowerCase(), value]),
  );
}
