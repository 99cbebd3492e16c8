import picomatch from 'picomatch';
import { asPattern, usesAction, type Workflow } from '../../ci/workflow.js';
import { REPAIR_WORKFLOW } from '../../model/job.js';
import type { Typed } from '../../run/settings/settings.js';
import { listOf } from '../../text/words.js';
import { readWorkflows } from '../local-files.js';
import { ciWorkflows, namesOf } from '../project/ci/followed.js';
import { error, ok, type Remark, warning } from './remark.js';
import { checkServices } from './services.js';
import { checkStep, type Given, readStep } from './steps.js';
import { checkTools } from './tools.js';

/** GitHub's own workflows, which have no file. */
const DYNAMIC = /^(Copilot|Running Copilot|CodeQL|Dependabot|pages)/i;

interface Checkout {
  readonly root: string;
  readonly workflows: readonly Workflow[];
}

export function checkWorkflows(root: string, file: string | null, flags?: Typed): Remark[] {
  const { workflows, unreadable } = readWorkflows(root);
  const ours = workflows.filter(usesAction);
  return [
    ...unreadable.map((reason) => warning(reason, 'Correct the file, so that it can be checked.')),
    ...(ours.every(({ path }) => path === REPAIR_WORKFLOW)
      ? [error('No workflow uses babysit-pr.', 'Run "babysit-pr init".')]
      : []),
    ...ours.flatMap((workflow) => {
      const remarks = checkWorkflow(workflow, { root, workflows }, { file, flags });
      return (
        remarks.length > 0 ? remarks : [ok('Its triggers, permissions and jobs are in order.')]
      ).map((remark) => ({ ...remark, message: `${workflow.path}: ${remark.message}` }));
    }),
  ];
}

function checkWorkflow(workflow: Workflow, checkout: Checkout, given: Given): Remark[] {
  const steps = workflow.jobs.flatMap((job) =>
    job.uses.map((inputs) => readStep(job, inputs, given)),
  );
  const ci = ciWorkflows(checkout.root, checkout.workflows);
  const advances = steps.some((step) => 'job' in step && step.invocation.command === 'advance');
  const others = workflow.jobs.filter(({ uses }) => uses.length === 0).map(({ id }) => id);
  return [
    ...steps.flatMap((step) =>
      'job' in step
        ? [...checkStep(step), ...checkTools(step, checkout.root), ...checkServices(step, ci)]
        : step,
    ),
    ...(advances ? checkTriggers(workflow, checkout) : []),
    others.length > 0 &&
      workflow.path !== REPAIR_WORKFLOW &&
      warning(
        `Its own workflow never counts as CI, so a failure of ${listOf(others)} would go unseen.`,
        'Give babysit-pr a workflow of its own, as "babysit-pr init --force" does.',
      ),
  ].filter((remark) => remark !== false);
}

/** Whether a workflow that advances PRs is woken when it should be. */
function checkTriggers(workflow: Workflow, checkout: Checkout): (Remark | false)[] {
  const lacks = (event: string) => !workflow.events.includes(event);
  return [
    ...checkFollowed(workflow, checkout),
    lacks('issue_comment') &&
      warning(
        'A /babysit command does not wake it.',
        'Under on:, add issue_comment: { types: [created] }',
      ),
    lacks('schedule') &&
      warning(
        'Nothing wakes it when a wait runs out, or a person reviews.',
        'Sweep on schedule: [{ cron: \'7 * * * *\' }], or as the workflow of "babysit-pr init" does.',
      ),
  ];
}

function checkFollowed(
  { events, follows }: Workflow,
  { root, workflows: all }: Checkout,
): (Remark | false)[] {
  const missed = namesOf(ciWorkflows(root, all)).filter(
    (name) => !follows.some((pattern) => matches(pattern, name)),
  );
  const list = JSON.stringify([...follows, ...missed.map(asPattern)]);
  const fix = `Under on:, put workflow_run: { workflows: ${list}, types: [completed] }`;
  if (events.includes('workflow_run') && follows.length === 0) {
    return [error('workflow_run names no workflows, which GitHub refuses.', fix)];
  }
  const unknown = follows.filter(
    (pattern) => !DYNAMIC.test(pattern) && !all.some(({ name }) => matches(pattern, name)),
  );
  return [
    missed.length > 0 && warning(`The end of ${listOf(missed)} does not wake it.`, fix),
    unknown.length > 0 &&
      warning(
        `workflow_run names ${listOf(unknown)}, and no workflow here is called that.`,
        'Give the name: of each CI workflow, not its file name.',
      ),
  ];
}

function matches(pattern: string, name: string): boolean {
  const isWild = /(?<!\\)\*/.test(pattern);
  return isWild ? picomatch.isMatch(name, pattern, { dot: true }) : pattern === asPattern(name);
}
