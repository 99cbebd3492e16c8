import type { ReadFile } from '../../ci/job-steps.js';
import { type Plan, planReplay } from '../../ci/replay/plan.js';
import type { WorkOrder } from '../../model/work.js';
import { decode } from '../../text/decode.js';
import type { Clone } from '../checkout/clone.js';
import type { Trial } from './trials.js';

const CI_FILE =
  /^\.github\/workflows\/[^/]+\.ya?ml$|(^|\/)(action\.ya?ml|\.nvmrc|\.[a-z]+-version)$/;
const MAX_FILES = 100;

/** The workflows, composite actions and version files of a tree. */
export async function ciFilesOf(checkout: Clone, tree: string): Promise<ReadFile> {
  const texts = new Map<string, string>();
  const paths = (await checkout.paths(tree)).filter(
    (path) => CI_FILE.test(path) && !path.includes('node_modules/'),
  );
  for (const path of paths.slice(0, MAX_FILES)) {
    texts.set(path, decode((await checkout.read(tree, path)) ?? Buffer.alloc(0)));
  }
  return (path) => texts.get(path) ?? '';
}

/** A job that passed on the head, and how to run it again. */
export interface GreenJob {
  readonly label: string;
  readonly plan: Plan;
  readonly testsMerge: boolean;
}

/** The green jobs that can be replayed, one of each matrix. */
export function planGreenJobs(jobs: WorkOrder['greenJobs'], read: ReadFile): GreenJob[] {
  const planned = jobs.flatMap(({ log, ...job }) => {
    const plan = planReplay(job, log, { read, hasFailed: false });
    return 'why' in plan ? [] : { ...job, plan };
  });
  return planned.filter((job) => planned.find(({ plan }) => plan.job === job.plan.job) === job);
}

/** The first step of a green job that failed here and should not have. A step that lacks its secret may fail. */
export function brokenStep({ steps }: Plan, { failedSteps }: Trial): number | undefined {
  return failedSteps.find((index) => !steps[index]?.mayFail && !steps[index]?.lacksSecret);
}

export function passesAgain(plan: Plan, trial: Trial): boolean {
  return trial.passed && brokenStep(plan, trial) === undefined;
}
