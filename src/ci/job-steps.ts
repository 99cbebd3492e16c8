import { posix } from 'node:path';
import { z } from 'zod';
import { type Contexts, expandAll } from './expressions.js';
import {
  type CompositeAction,
  compositeActionIn,
  workflowIn,
  type WorkflowJob,
  type WorkflowStep,
} from './workflow.js';

/** Reusable workflows and composite actions can call each other. */
export const MAX_DEPTH = 4;
const EXPRESSION = /\$\{\{.*?\}\}/gs;

/** A file of the repository, by its path. Empty if there is none. */
export type ReadFile = (path: string) => string;

/** A step as it is written, with what its expressions can be filled in from. */
export interface WrittenStep extends WorkflowStep {
  readonly contexts: Contexts;
}

/** A job's steps, with those of the repository's own composite actions in their place. */
export function stepsOf(job: WorkflowJob, contexts: Contexts, read: ReadFile): WrittenStep[] {
  const folder = job.defaults?.run['working-directory'];
  const steps = job.steps.map((step) => ({
    ...step,
    'working-directory': step['working-directory'] ?? (step.run ? folder : undefined),
    shell: step.shell ?? job.defaults?.run.shell,
  }));
  return flatten(steps, { contexts, read, depth: 0 });
}

function flatten(
  steps: readonly WorkflowStep[],
  { contexts, read, depth }: { contexts: Contexts; read: ReadFile; depth: number },
): WrittenStep[] {
  return steps.flatMap((step) => {
    const folder =
      step.uses.startsWith('./') && depth < MAX_DEPTH ? posix.normalize(step.uses) : null;
    const action =
      folder &&
      compositeActionIn(
        read(posix.join(folder, 'action.yml')) || read(posix.join(folder, 'action.yaml')),
      );
    if (!action) return { ...step, contexts };
    const inner = action.runs.steps.map((one) => ({
      ...one,
      if: step.if ?? one.if,
      'continue-on-error': step['continue-on-error'] ?? one['continue-on-error'],
      env: { ...step.env, ...one.env, GITHUB_ACTION_PATH: `\${{ github.workspace }}/${folder}` },
    }));
    const inputs = withDefaults(action.inputs, expandAll(step.with, contexts));
    return flatten(inner, { contexts: { ...contexts, inputs }, read, depth: depth + 1 });
  });
}

export function withDefaults(
  declared: CompositeAction['inputs'],
  given: object,
): Record<string, unknown> {
  return {
    ...Object.fromEntries(Object.entries(declared).map(([name, one]) => [name, one.default])),
    ...given,
  };
}

/** The job behind a check's name. A reusable workflow's job is named `caller / job`, and a matrix adds its values in brackets. */
export function findJob(
  { path, name }: { path: string; name: string },
  read: ReadFile,
  given: object = {},
  depth = 0,
): { job: WorkflowJob; contexts: Contexts } | undefined {
  const workflow = depth < MAX_DEPTH ? workflowIn(path, read(path)) : undefined;
  if (!workflow) return undefined;
  const inputs = withDefaults(workflow.inputs, given);
  const isNamed = (job: WorkflowJob, shown: string) =>
    [shown, shown.replace(/ \(.*\)$/, '')].some((one) => expandsTo(job.name ?? job.id, one));
  // A name that is all expression fits anything, so the most literal one goes first.
  const literalLength = (job: WorkflowJob) => (job.name ?? job.id).replace(EXPRESSION, '').length;
  for (const job of workflow.jobs.toSorted((a, b) => literalLength(b) - literalLength(a))) {
    const [caller = '', ...rest] = name.split(' / ');
    const contexts = { inputs, matrix: matrixEntry(job, name) };
    if (!job.calls && isNamed(job, name)) return { job, contexts };
    if (job.calls?.startsWith('./') && isNamed(job, caller)) {
      return findJob(
        { path: job.calls.slice(2), name: rest.join(' / ') },
        read,
        expandAll(job.with, contexts),
        depth + 1,
      );
    }
  }
  return undefined;
}

/** The values of a matrix that a job's name shows. */
function matrixEntry({ strategy }: WorkflowJob, name: string): Record<string, unknown> {
  const { include, ...axes } = strategy.matrix;
  const shown = name.split(/[\s(),]+/);
  const isShown = (value: unknown): boolean =>
    typeof value === 'string'
      ? shown.includes(value)
      : value instanceof Object && Object.values(value).every(isShown);
  const chosen = Object.entries(axes).flatMap(([axis, values]) =>
    Array.isArray(values) && values.some(isShown) ? [[axis, values.find(isShown)] as const] : [],
  );
  const entries = z.array(z.record(z.string(), z.unknown())).catch([]).parse(include);
  const score = (entry: object) => Object.values(entry).filter(isShown).length;
  const [best] = entries.filter((entry) => score(entry) > 0).sort((a, b) => score(b) - score(a));
  return { ...best, ...Object.fromEntries(chosen) };
}

/** Whether some values of its expressions turn a template into this text. Spaces are ignored. */
export function expandsTo(template: string, text: string): boolean {
  const squeeze = (words: string) => words.replace(/\s+/g, '');
  const [first = '', ...later] = template.split(EXPRESSION).map(squeeze);
  const whole = squeeze(text);
  if (later.length === 0) return whole === first;
  let at = whole.startsWith(first) ? first.length : -1;
  for (const part of later) {
    const found = at < 0 ? -1 : whole.indexOf(part, at);
    at = found < 0 ? -1 : found + part.length;
  }
  return at >= 0 && whole.endsWith(later.at(-1) ?? '');
}
