import { type Failure, tellingFailures } from '../../model/diagnosis.js';
import type { Details, Verdict } from '../../model/gate.js';
import { listOf, oneLine, sentence } from '../../text/words.js';
import { updateBranch } from '../branch/up-to-date.js';
import { isCloudAgentWorking } from '../core/boundary.js';
import type { RuleContext } from '../core/context.js';
import { ifAccepted, unknown, waiting } from '../core/verdicts.js';
import { awaitBaseRepair, blameOf } from './base-break.js';
import { endOf, type Job, workflowOf } from './checks.js';
import { diagnosisOf, type JobDiagnosis } from './job-diagnosis.js';
import { evaluateOwn, type FailedJob, type SameCause } from './own-failure.js';
import { rerunIfDue } from './why-rerun.js';

/**
 * A failed job is rerun, blamed on the base, repaired or asked about, in that order. Jobs with one
 * cause share their verdicts.
 */
export function evaluateFailures(ctx: RuleContext, jobs: readonly Job[]): Map<Job, Verdict[]> {
  const verdicts = new Map<Job, Verdict[]>();
  const failed: FailedJob[] = [];
  for (const job of jobs) {
    const found = examine(ctx, job);
    if ('verdict' in found) verdicts.set(job, [found]);
    else failed.push(found);
  }
  for (const group of byCause(failed).flatMap((all) => byAcceptance(ctx, all))) {
    const shared = evaluateCause(ctx, group);
    for (const { job } of group) verdicts.set(job, shared);
  }
  return verdicts;
}

function examine(ctx: RuleContext, job: Job): FailedJob | Verdict {
  const diagnosis = diagnosisOf(ctx, job);
  const details = detailsOfJob(job, diagnosis);
  if (!diagnosis) return unknown(`${job.label} failed.`, details);
  const reason = failedBecause([job], diagnosis.cause);
  const rerunning = rerunIfDue(ctx, { job, diagnosis, reason }, details);
  if (rerunning) return rerunning;

  const isSetup = diagnosis.kind === 'setup';
  if (!isSetup && isCloudAgentWorking(ctx)) {
    return waiting('Copilot', reason, details);
  }
  const failures = tellingFailures(diagnosis.failures);
  // Closing lines can be the same for different failures, so they excuse nothing.
  const isOwn = isSetup || failures.every(({ kind }) => kind === 'closing');
  const blame = blameOf(ctx, isOwn ? null : job, failures);
  return blame ? { job, diagnosis, blame } : unknown(reason, details);
}

/** A test is the same cause even where its message differs, as it may from one system to the next. */
function causesOf({ diagnosis, blame }: FailedJob): string[] {
  return (['own', 'broken', 'repaired'] as const).flatMap((whose) =>
    blame[whose].map(
      ({ kind, subject, fingerprint }) =>
        `${diagnosis.kind} ${whose} ${(kind === 'test' && subject) || fingerprint}`,
    ),
  );
}

/** A job joins the first one that shows all of its failures. The order keeps a question's id as more jobs end. */
function byCause(failed: readonly FailedJob[]): SameCause[] {
  const ordered = failed.toSorted(
    (a, b) =>
      causesOf(b).length - causesOf(a).length || (a.job.endedAt ?? 0) - (b.job.endedAt ?? 0),
  );
  const groups: [FailedJob, ...FailedJob[]][] = [];
  for (const one of ordered) {
    const causes = causesOf(one);
    // Two outside services that both just say "failed" have not failed for one cause.
    const isComparable = causes.length > 0 && one.job.run !== null;
    const group = groups.find(
      ([first]) =>
        isComparable &&
        first.job.run !== null &&
        causes.every((cause) => causesOf(first).includes(cause)),
    );
    if (group) group.push(one);
    else groups.push([one]);
  }
  return groups;
}

/** An `accept` covers the jobs that its question showed. One that fails later gets a question of its own. */
function byAcceptance(ctx: RuleContext, [first, ...others]: SameCause): SameCause[] {
  const isAccepted = (lead: FailedJob, { job }: FailedJob) =>
    (['check', 'base-break'] as const).some((topic) =>
      ifAccepted(ctx, {
        topic: `${topic}:${lead.job.label}`,
        shows: [endOf(job)],
        answers: ['accept'],
        reason: '',
        ask: '',
      }),
    );
  const all = [first, ...others];
  const lead = all.find((one) => isAccepted(one, one));
  if (!lead) return [[first, ...others]];
  const covered = all.filter((one) => one !== lead && isAccepted(lead, one));
  const [next, ...rest] = all.filter((one) => one !== lead && !covered.includes(one));
  return [[lead, ...covered], ...(next ? byAcceptance(ctx, [next, ...rest]) : [])];
}

function evaluateCause(ctx: RuleContext, group: SameCause): Verdict[] {
  const [{ job, diagnosis, blame }] = group;
  const jobs = group.map((one) => one.job);
  const details = detailsOfJob(job, diagnosis);
  const shows = jobs.map(endOf);
  const base = ctx.snapshot.base.ref;
  const fromBase = [...blame.broken, ...blame.repaired];

  const verdicts: Verdict[] = [];
  if (blame.own.length > 0 || fromBase.length === 0) {
    const cause = fromBase.length > 0 ? summarise(blame.own) : diagnosis.cause;
    const reason = failedBecause(jobs, cause) + (diagnosis.expired ? ' Its log has expired.' : '');
    const verdict = evaluateOwn(ctx, group, {
      ...details,
      topic: `check:${job.label}`,
      shows,
      reason,
    });
    // The base may yet turn out to have the same failure.
    const redOf = job.run && workflowOf(job.run);
    const watch = redOf ? [{ kind: 'base-runs', args: { branch: base }, redOf } as const] : [];
    verdicts.push(verdict.verdict === 'needs-human' ? { ...verdict, watch } : verdict);
  }
  if (blame.repaired.length > 0) {
    const repaired = `${failedBecause(jobs, summarise(blame.repaired))} That came from ${base}, which is repaired.`;
    verdicts.push(updateBranch(ctx, repaired, details));
  } else if (blame.broken.length > 0) {
    verdicts.push(
      awaitBaseRepair(ctx, blame, {
        ...details,
        topic: `base-break:${job.label}`,
        reason: failedBecause(jobs, summarise(blame.broken)),
        answers: ['accept'],
        shows,
      }),
    );
  }
  return verdicts;
}

function detailsOfJob({ label, url, endedAt }: Job, diagnosis: JobDiagnosis | undefined): Details {
  return {
    subject: label,
    link: url,
    concern: 'red-ci',
    evidence: diagnosis?.excerpt,
    since: endedAt ?? undefined,
  };
}

function failedBecause(jobs: readonly Job[], cause: string): string {
  // The workflow is named once.
  const names = jobs.map(({ label, name, run }, at) =>
    at > 0 && run === jobs[at - 1]?.run ? name : label,
  );
  const because = cause && `: ${oneLine(cause)}`;
  // The names of a matrix's jobs are long, and would push the cause out of sight.
  return names.length > 1 && cause
    ? `${sentence(`${names.length} jobs failed${because}`)} They are ${listOf(names, 3)}.`
    : sentence(`${listOf(names)} failed${because}`);
}

function summarise(failures: readonly Failure[]): string {
  return listOf(
    failures.map(({ summary }) => oneLine(summary, 120)),
    1,
  );
}
