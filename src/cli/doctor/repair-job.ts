import type { Workflow, WorkflowJob } from '../../ci/workflow.js';
import { REPAIR_WORKFLOW } from '../../model/job.js';
import { type Settings, usesRepairJob } from '../../model/settings.js';
import { error, type Remark, warning } from './remark.js';

const INPUTS = ['pr', 'id', 'order'];
const WRITE_IT = `Run "babysit-pr init", which writes ${REPAIR_WORKFLOW} where there is none.`;

/** Whether the second workflow is there when the settings need it, and can change nothing. */
export function checkRepairJob(
  workflows: readonly Workflow[],
  settings: Settings,
  isEnterpriseServer = false,
): Remark[] {
  const workflow = workflows.find(({ path }) => path === REPAIR_WORKFLOW);
  if (!workflow) {
    return usesRepairJob(settings)
      ? [error(`The settings need the repair job, and there is no ${REPAIR_WORKFLOW}.`, WRITE_IT)]
      : [];
  }
  const working = workflow.jobs.filter(({ uses }) =>
    uses.some(({ command }) => command === 'repair'),
  );
  const isStartable =
    working.length > 0 &&
    INPUTS.every((name) => workflow.dispatchInputs.includes(name)) &&
    /#\$\{\{ inputs\.pr \}\} \$\{\{ inputs\.id \}\}$/.test(workflow.runName);
  const remarks = [
    isEnterpriseServer &&
      error(
        'It cannot upload its result on Enterprise Server.',
        'Delete it, and leave forks and repair-job at their defaults.',
      ),
    !isStartable &&
      error('An advance cannot start it, or cannot find its run.', `Delete it. ${WRITE_IT}`),
    ...working.flatMap(checkRights),
    working.length === workflow.jobs.length &&
      warning(
        'Its end wakes no advance, so a fix waits for the next sweep.',
        `Delete it. ${WRITE_IT}`,
      ),
    settings.forks === 'approved' &&
      ['copilot', 'command'].includes(settings.agent) &&
      warning(
        `The commands of agent: ${settings.agent} can read its key, and so can an approved fork's tests.`,
        'For forks, prefer agent: claude or codex, whose key stays outside the sandbox.',
      ),
  ];
  return remarks
    .filter((remark) => remark !== false)
    .map((remark) => ({ ...remark, message: `${REPAIR_WORKFLOW}: ${remark.message}` }));
}

function checkRights(job: WorkflowJob): (Remark | false)[] {
  const { id, permissions, uses } = job;
  const text = JSON.stringify(job);
  return [
    (permissions === undefined || JSON.stringify(permissions).includes('write')) &&
      error(
        `The job ${id} may have a token that can write.`,
        'Give it permissions: { contents: read }',
      ),
    (/BABYSIT_(PRIVATE_KEY|USER_TOKEN)|app-token/.test(text) ||
      uses.some((inputs) => 'github-token' in inputs)) &&
      error(
        `The job ${id} is given a token of its own, or the App's key.`,
        'Take that out. It needs neither.',
      ),
    !['none', 'read'].includes(job['cache-mode'] ?? '') &&
      error(
        `The job ${id} can write to the cache that release builds restore.`,
        'Add cache-mode: none',
      ),
  ];
}
