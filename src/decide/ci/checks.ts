import type { Check, Run } from '../../model/snapshot.js';
import { REVIEW_BOTS } from '../../posts/bots/bots.js';
import type { Occurrence } from '../core/acceptance.js';
import type { RuleContext } from '../core/context.js';
import { matchesCheck } from '../core/globs.js';

/** A check that is part of CI. */
export interface Job extends Omit<Check, 'run'> {
  /** `Workflow / job`, or the name alone outside Actions. */
  readonly label: string;
  readonly run: Run | null;
  /** `ignore-checks` names it, or it is a review bot's. */
  readonly ignored: boolean;
}

/** Runs of other events have the head's SHA by chance, and GitHub leaves them off the PR. */
const PR_EVENTS = /^(push|pull_request(_review|_target)?|deployment(_status)?|dynamic)$/;
export const USUAL_OWN_WORKFLOW = /^\.github\/workflows\/babysit(-pr)?\.ya?ml$/;

/** A review or the cloud agent's work, neither of which is CI. */
export function isBotRun(run: Run): boolean {
  return isCloudAgentRun(run) || REVIEW_BOTS.some((bot) => bot.ownsRun?.(run));
}

export function isCloudAgentRun({ path }: Run): boolean {
  return path.startsWith('dynamic/copilot-swe-agent/');
}

type Scope = Pick<RuleContext, 'snapshot' | 'settings' | 'record'>;

export function ownWorkflow({ snapshot, record: { look } }: Scope): string | null {
  return snapshot.repo.ownWorkflow ?? look?.workflow ?? null;
}

export function isOwnRun(ctx: Scope, { path, workflow }: Run): boolean {
  const own = ownWorkflow(ctx);
  // An organisation's workflow can share our path, so the name is compared too when it is known.
  const namesake = workflow !== (ctx.snapshot.repo.ownWorkflowName ?? workflow);
  return own === null ? USUAL_OWN_WORKFLOW.test(path) : path === own && !namesake;
}

export function workflowOf({
  workflowId,
  path,
}: Pick<Run, 'workflowId' | 'path'>): number | string {
  return workflowId ?? path;
}

/** Identifies a job's result by its end time, since a rerun gives even untouched jobs new ids. */
export function endOf({ run, endedAt }: Job): Occurrence {
  return { what: [run?.id, endedAt], since: endedAt ?? 0 };
}

function newestOfEach<T extends { id: number | null }>(
  all: readonly T[],
  key: (one: T) => unknown,
) {
  const oldestFirst = all.toSorted((a, b) => (a.id ?? 0) - (b.id ?? 0));
  return [...new Map(oldestFirst.map((one) => [JSON.stringify(key(one)), one])).values()];
}

/** The head's CI: no superseded run, no earlier attempt, and nothing of ours or Copilot's. */
export function ciOf(ctx: Scope): { runs: Run[]; jobs: Job[] } {
  const { snapshot, settings } = ctx;
  const runById = new Map(snapshot.runs.map((run) => [run.id, run]));
  const onPr = new Set(snapshot.checks.map((check) => check.run));
  // A label can start a run whose jobs are all skipped. It replaces no run that tested something.
  const isIdle = ({ id, state }: Run) =>
    state === 'passed' &&
    onPr.has(id) &&
    snapshot.checks.every(({ run, skipped }) => run !== id || skipped);
  const runs = newestOfEach(snapshot.runs, (run) => [
    workflowOf(run),
    run.event,
    isIdle(run),
  ]).filter(
    (run) =>
      (PR_EVENTS.test(run.event) || onPr.has(run.id)) &&
      // Every run that a Copilot review triggers waits for approval, so such a run says nothing about CI.
      !(run.event === 'pull_request_review' && run.state === 'held') &&
      !(isOwnRun(ctx, run) || isBotRun(run)),
  );
  const jobs = newestOfEach(snapshot.checks, (check) => [check.suite, check.run, check.name])
    .map((check) => ({ ...check, run: runById.get(check.run ?? -1) ?? null }))
    .filter(({ run }) => run === null || runs.includes(run))
    .map((check) => {
      const label = check.run ? `${check.run.workflow} / ${check.name}` : check.name;
      const isReview = REVIEW_BOTS.some((bot) => bot.checks?.test(check.name));
      const ignored = isReview || matchesCheck(settings['ignore-checks'], [label, check.name]);
      return { ...check, label, ignored, state: isBeingRerun(check) ? 'running' : check.state };
    });
  return { runs, jobs: jobs.sort((a, b) => (a.label < b.label ? -1 : 1)) };
}

/** The last attempt's result stays in the rollup until the new attempt's job is queued. */
function isBeingRerun({ run, state, endedAt }: Omit<Check, 'run'> & { run: Run | null }): boolean {
  if (!run || run.state !== 'running' || run.attempt === 1 || state === 'passed') return false;
  return endedAt !== null && endedAt < run.attemptStartedAt;
}

export function hadChecks({ record: { look }, snapshot }: Scope): boolean {
  return look?.head === snapshot.head.sha && look.hadChecks;
}
