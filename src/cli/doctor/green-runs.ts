import { planReplay } from '../../ci/replay/plan.js';
import { readSteps } from '../../github/logs.js';
import { readRepository } from '../../github/repository.js';
import { listRuns, readJobs } from '../../github/runs.js';
import { Outage, UserError } from '../../model/errors.js';
import type { Settings } from '../../model/settings.js';
import type { WorkOrder } from '../../model/work.js';
import { oneLine } from '../../text/words.js';
import type { Checkout } from '../../work/checkout/checkout.js';
import {
  brokenStep,
  ciFilesOf,
  type GreenJob,
  passesAgain,
  planGreenJobs,
} from '../../work/replay/plans.js';
import type { Trials } from '../../work/replay/trials.js';
import { readWorkflows } from '../local-files.js';
import type { Flags } from '../options.js';
import { ciWorkflows } from '../project/ci/followed.js';
import { chooseRepo } from '../repository.js';
import { server } from '../server.js';
import { lastLines, ok, type Remark, warning } from './remark.js';

const SET_VERIFY = 'Set verify-command, so that each fix is checked.';

/** The jobs of each followed workflow's last green run on the default branch. */
export interface GreenRuns {
  readonly branch: string | null;
  readonly jobs: WorkOrder['greenJobs'];
  /** What could not be read. */
  readonly remarks: Remark[];
}

interface Place {
  readonly trials: Trials;
  readonly checkout: Checkout;
  readonly tree: string;
  readonly where: string;
}

export async function readGreenRuns(
  root: string,
  { reproduce }: Settings,
  flags: Flags,
): Promise<GreenRuns> {
  const none = (message: string, fix: string) => ({
    branch: null,
    jobs: [],
    remarks: [warning(message, fix)],
  });
  if (!reproduce) return none('reproduce is false, so no job is replayed.', SET_VERIFY);
  const workflows = ciWorkflows(root, readWorkflows(root).workflows);
  if (workflows.length === 0) {
    return none('No CI workflow was found, so no job is replayed.', SET_VERIFY);
  }
  try {
    const github = server().connect(chooseRepo(flags));
    const { defaultBranch: branch } = await readRepository(github);
    const runs = (await listRuns(github, { branch, event: 'push', status: 'success' }))
      // A fork's code can print any log it likes.
      .flatMap(({ run, fork }) => (fork ? [] : run))
      .sort((a, b) => b.id - a.id);
    const found: GreenRuns = { branch, jobs: [], remarks: [] };
    for (const { name: workflow, path } of workflows) {
      const run = runs.find((one) => one.path === path);
      if (!run) {
        found.remarks.push(
          warning(
            `${workflow} has no recent green run for a push to ${branch}, so its jobs were not tried.`,
            `Run this again once it has passed there. A PR's jobs are replayed without one.`,
          ),
        );
        continue;
      }
      for (const { id, name, state } of await readJobs(github, run.id)) {
        if (state !== 'passed') continue;
        const label = `${workflow} / ${name}`;
        const log = await readSteps(github, id);
        if (log) found.jobs.push({ id, name, label, path, testsMerge: false, log });
        else {
          found.remarks.push(
            warning(
              `${label} cannot be replayed: its log has expired.`,
              `Run it again on ${branch}.`,
            ),
          );
        }
      }
    }
    return found;
  } catch (failure) {
    if (!(failure instanceof UserError || failure instanceof Outage)) throw failure;
    return none("CI's logs could not be read, so no job was replayed.", failure.message);
  }
}

/** Says of each job whether it passes here, or why it was not run. */
export async function replayGreenRuns(
  { jobs, remarks: unread }: GreenRuns,
  place: Place,
): Promise<Remark[]> {
  const read = await ciFilesOf(place.checkout, place.tree);
  const planned = planGreenJobs(jobs, read);
  const remarks = [...unread];
  for (const job of planned) remarks.push(await replay(job, place));
  for (const { log, ...job } of jobs) {
    const plan = planReplay(job, log, { read, hasFailed: false });
    if ('why' in plan) {
      remarks.push(
        warning(
          `${job.label} cannot be replayed: ${plan.why}.`,
          'If no other job checks the same, set verify-command.',
        ),
      );
      continue;
    }
    const { label } = planned.find((one) => one.plan.job === plan.job) ?? job;
    if (label !== job.label) {
      remarks.push(ok(`${job.label} was not run, since ${label} stands for its matrix.`));
    }
  }
  return remarks;
}

async function replay({ label, plan }: GreenJob, { trials, tree, where }: Place): Promise<Remark> {
  const trial = await trials.job(tree, plan, { judgesLast: false });
  const unlike =
    plan.differences.length > 0
      ? ` It differs from CI: ${[...new Set(plan.differences)].join('; ')}.`
      : '';
  if (passesAgain(plan, trial)) return ok(`${label} passes ${where}.${unlike}`);
  const at = brokenStep(plan, trial) ?? plan.steps.length - 1;
  // A trial goes on past a failed step, and keeps only the last one's output.
  const steps = plan.steps.slice(0, at + 1);
  const { output } = await trials.job(tree, { ...plan, steps }, { judgesLast: false });
  return warning(
    `${label} fails ${where}, at "${oneLine(steps.at(-1)?.script ?? '', 80)}".${unlike}\n${lastLines(output)}`,
    'Install any missing tool on this machine, as the workflow must on its runner. If the job needs what the sandbox lacks, set verify-command to what can run there.',
  );
}
