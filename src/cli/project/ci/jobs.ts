import { type Contexts, expand, expandAll, isMet } from '../../../ci/expressions.js';
import { MAX_DEPTH, type ReadFile, stepsOf, withDefaults } from '../../../ci/job-steps.js';
import { knownAction } from '../../../ci/replay/actions.js';
import { workflowIn, type WorkflowStep } from '../../../ci/workflow.js';
import { usualEntry } from './matrix.js';

export const COPILOT_SETUP = /\/copilot-setup-steps\.ya?ml$/;

const NOT_LINUX = /windows|macos|(?<![a-z])(win|mac|osx|darwin)(?![a-z])/i;

/** A job as it runs for a PR, in the most usual entry of its matrix. */
export interface ProjectJob {
  readonly path: string;
  readonly id: string;
  /** The labels of its runner. */
  readonly system: string;
  /** The actions that it uses, each with the inputs that are known. */
  readonly actions: readonly { uses: string; with: Readonly<Record<string, string>> }[];
  readonly scripts: readonly string[];
  /** The folders that its steps name as theirs. */
  readonly folders: readonly string[];
}

export function readJobs(read: ReadFile, path: string, given = {}, depth = 0): ProjectJob[] {
  const workflow = depth < MAX_DEPTH ? workflowIn(path, read(path)) : undefined;
  if (!workflow) return [];
  const inputs = withDefaults(workflow.inputs, given);
  return workflow.jobs.flatMap((job) => {
    const known = { inputs, matrix: typed(usualEntry(job.strategy.matrix)) };
    const contexts = { ...known, env: expandAll(job.env, known) };
    if (!counts(job, contexts)) return [];
    if (job.calls) {
      const called = job.calls.startsWith('./') ? job.calls.slice(2) : '';
      return readJobs(read, called, expandAll(job.with, contexts), depth + 1);
    }
    const steps = stepsOf(job, contexts, read).filter((step) => counts(step, step.contexts));
    return {
      path,
      id: job.id,
      system: expand(job['runs-on'], contexts) ?? '',
      actions: steps.flatMap(({ uses, ...step }) =>
        uses ? { uses, with: expandAll(step.with, step.contexts) } : [],
      ),
      scripts: steps.flatMap(({ run }) => run || []),
      folders: steps.flatMap(
        (step) => expand(step['working-directory'] ?? '', step.contexts) ?? [],
      ),
    };
  });
}

/** Whether it is a job of CI's that runs a command or a known checker on Linux. */
export function canBeReplayed({ path, system, scripts, actions }: ProjectJob): boolean {
  const checks = actions
    .map(({ uses }) => knownAction(uses))
    .some((action) => action?.script && !action.prepares);
  return !COPILOT_SETUP.test(path) && !NOT_LINUX.test(system) && (checks || scripts.length > 0);
}

/** What may fail does not decide whether CI is green. */
function counts(part: Pick<WorkflowStep, 'if' | 'continue-on-error'>, contexts: Contexts): boolean {
  return (
    isMet(part['continue-on-error'] ?? 'false', contexts) !== true &&
    isMet(part.if ?? 'true', contexts) !== false
  );
}

/** Files are read as text, which keeps 3.10 from becoming 3.1. But the text `false` would count as true. */
function typed(entry: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(entry).map(([name, value]) => [name, value === 'false' ? false : value]),
  );
}
