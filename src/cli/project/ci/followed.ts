import picomatch from 'picomatch';
import { usesAction, type Workflow, type WorkflowStep } from '../../../ci/workflow.js';
import { askGit } from '../../local-git.js';
import { COPILOT_SETUP } from './jobs.js';

const SHIPS = /deploy|publish|release|pages|\bdoc(s|umentation)?\b|sync|mirror|scorecard/i;
const SHIPS_IN_STEP = /\b(deploy|publish)/;
const TESTS = /\b(ci|tests?|testing|checks?|lint|verify|specs?)\b/i;
const RUNS_TESTS =
  /\b(test|check|lint|verify|pytest|rspec|tox|jest|vitest|make|rake|gradlew|mvnw?)\b/;

/** The workflows that test PRs or the default branch. The end of any other says nothing about a PR. */
export function ciWorkflows(root: string, workflows: readonly Workflow[]): Workflow[] {
  const known = askGit('-C', root, 'symbolic-ref', '--short', 'refs/remotes/origin/HEAD');
  const defaults = known === null ? ['main', 'master'] : [known.replace('origin/', '')];
  return workflows.filter(
    (workflow) =>
      !usesAction(workflow) &&
      !COPILOT_SETUP.test(workflow.path) &&
      (testsPrs(workflow) || testsPushes(workflow, defaults)),
  );
}

export function namesOf(workflows: readonly Workflow[]): string[] {
  return [...new Set(workflows.map(({ name }) => name))];
}

function testsPrs({ filters, jobs }: Workflow): boolean {
  const runsOnEachPush = (event: string) =>
    filters[event] !== undefined && (filters[event].types?.includes('synchronize') ?? true);
  const has = (wanted: (step: WorkflowStep) => boolean) =>
    jobs.some(({ steps }) => steps.some(wanted));
  const isCheckout = ({ uses }: WorkflowStep) => /checkout@/i.test(uses);
  // A labeller or a greeting has a step of its action, or of `gh`, and no more.
  const touchesCode =
    jobs.some(({ calls }) => calls) ||
    has(
      (step) =>
        isCheckout(step) ||
        (step.run !== '' && !/\bgh (pr|api|issue)\b/.test(step.run)) ||
        /fuzz/.test(step.uses),
    );
  return (
    ((runsOnEachPush('pull_request') || filters.merge_group !== undefined) && touchesCode) ||
    (runsOnEachPush('pull_request_target') &&
      has((step) => isCheckout(step) && /head|pull/.test(JSON.stringify(step.with.ref ?? ''))))
  );
}

function testsPushes(
  { name, path, filters: { push }, jobs }: Workflow,
  defaults: readonly string[],
): boolean {
  if (!push) return false;
  const isForTags = (push.tags ?? push['tags-ignore']) !== undefined;
  const wanted = push.branches?.filter((pattern) => !pattern.startsWith('!'));
  const reaches = wanted
    ? wanted.some(
        (pattern) =>
          pattern !== '' &&
          [...defaults, 'feature/a'].some((branch) => picomatch.isMatch(branch, pattern)),
      )
    : push['branches-ignore'] !== undefined || !isForTags;
  const title = `${name} ${path}`.replaceAll('_', ' ');
  const runsTests = jobs.some(
    ({ calls, steps }) =>
      TESTS.test(calls ?? '') ||
      steps.some(({ run }) => RUNS_TESTS.test(run) && !SHIPS_IN_STEP.test(run)),
  );
  return reaches && (TESTS.test(title) || (runsTests && !SHIPS.test(title)));
}
