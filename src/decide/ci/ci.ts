import type { Verdict } from '../../model/gate.js';
import type { Run } from '../../model/snapshot.js';
import { MINUTE } from '../../model/time.js';
import { count, listOf, oneLine, sentence } from '../../text/words.js';
import type { Occurrence } from '../core/acceptance.js';
import { lastTriggeredAt, type Rule, type RuleContext } from '../core/context.js';
import { matchesCheck } from '../core/globs.js';
import { ask, type Ask, ifAccepted, passed, unknown, waiting } from '../core/verdicts.js';
import { ciOf, endOf, hadChecks, type Job } from './checks.js';
import { evaluateFailures } from './failed-jobs.js';
import { diagnosisOf, sumsUp } from './job-diagnosis.js';
import { remedyFor } from './remedies.js';
import { rerun, rerunsOf, retryCommandedAt } from './reruns.js';

/** CI takes a moment to notice a push. */
const NO_CHECKS_WAIT = 5 * MINUTE;

export const ci: Rule = {
  name: 'CI',
  evaluate(ctx) {
    const { runs, jobs } = ciOf(ctx);
    const counted = jobs.filter(({ ignored }) => !ignored);
    const verdicts = [
      ...evaluateJobs(ctx, counted),
      ...runs.flatMap((run) => evaluateRun(ctx, run, jobs)),
      ...evaluateRunning(ctx, runs, jobs),
    ];
    if (verdicts.length > 0) return verdicts;
    const ran = counted.filter(({ skipped }) => !skipped);
    if (ran.length > 0) return [passed(`${count(counted.length, 'check')} passed.`)];
    // GitHub deletes old checks, failed ones too, so their absence must not pass.
    if (jobs.length === 0 && hadChecks(ctx)) {
      return [
        ask(ctx, {
          topic: 'checks-gone',
          reason: 'The checks of this head are gone.',
          ask: 'Can you push, to run them again?',
          answers: ['accept'],
        }),
      ];
    }
    const until = lastTriggeredAt(ctx) + NO_CHECKS_WAIT;
    if (ctx.snapshot.now >= until) {
      return [passed(counted.length > 0 ? 'Every check was skipped.' : 'This head has no checks.')];
    }
    const reason = counted.length > 0 ? 'No check has run yet.' : 'No check has reported yet.';
    return [waiting('CI', reason, { until })];
  },
};

/**
 * A failure can cancel other jobs of its run, and either can fail a summary job. Such follow-on
 * jobs are hidden only while their cause blocks the PR, since nobody has accepted them.
 */
function evaluateJobs(ctx: RuleContext, jobs: readonly Job[]): Verdict[] {
  const failed = jobs.filter(({ state }) => state === 'failed');
  const summaries = failed.filter((job) => sumsUp(ctx, job));
  const evaluated = evaluateFailures(
    ctx,
    failed.filter((job) => !summaries.includes(job)),
  );
  const evaluateEach = (some: readonly Job[], evaluate: (job: Job, causes: Job[]) => Verdict[]) => {
    const before = [...evaluated];
    for (const job of some) {
      const sameRun = before.filter(([other]) => job.run !== null && other.run === job.run);
      const causes = sameRun.map(([cause]) => cause);
      const blocks = sameRun.some(([, all]) => all.some(({ verdict }) => verdict !== 'passed'));
      evaluated.set(job, blocks ? [] : evaluate(job, causes));
    }
  };
  evaluateEach(
    jobs.filter(({ state }) => state === 'cancelled'),
    (job, [cause]) => [
      evaluateCancelled(ctx, { subject: job.label, link: job.url, run: job.run, job, cause }),
    ],
  );
  evaluateEach(summaries, (job, causes) =>
    causes.length > 0
      ? [evaluateSummary(ctx, job)]
      : [...evaluateFailures(ctx, [job]).values()].flat(),
  );
  const verdicts = jobs.flatMap((job) => {
    const { label: subject, url: link, state } = job;
    if (state === 'held' && !job.run) return evaluateActionRequired(ctx, job);
    const stopped = state === 'held' || state === 'not-started';
    return stopped
      ? evaluateStopped(ctx, { subject, link, state, shows: [endOf(job)] })
      : (evaluated.get(job) ?? []);
  });
  return [...new Set(verdicts)];
}

/** Only the app knows what it wants, so its own words are shown. */
function evaluateActionRequired(ctx: RuleContext, job: Job): Verdict {
  const { label: subject, url: link } = job;
  const diagnosis = diagnosisOf(ctx, job);
  if (!diagnosis) return unknown(`${subject} asks for action.`, { subject, link });
  const words = oneLine(diagnosis.excerpt || job.summary, 300);
  return ask(ctx, {
    subject,
    link,
    topic: `check:${subject}`,
    shows: [endOf(job)],
    reason: words
      ? `${subject} asks for action: “${sentence(words)}”`
      : `${subject} asks for action.`,
    ask: 'Can you see to it?',
    ...remedyFor(job, { ...diagnosis, kind: 'code' }),
    answers: ['accept'],
    mention: false,
  });
}

function evaluateSummary(ctx: RuleContext, job: Job): Verdict {
  return ask(ctx, {
    topic: `check:${job.label}`,
    subject: job.label,
    link: job.url,
    concern: 'red-ci',
    evidence: diagnosisOf(ctx, job)?.excerpt,
    reason: `${job.label} failed too. It seems only to sum up the other jobs, but that is a guess.`,
    ask: 'Can you look, and accept it if that is all?',
    answers: ['retry', 'accept'],
    shows: [endOf(job)],
  });
}

function attemptOf({ id, attempt, attemptStartedAt }: Run): Occurrence {
  return { what: [id, attempt], since: attemptStartedAt };
}

/** Reports a problem that none of the run's jobs shows. A run that awaits approval has no jobs. */
function evaluateRun(ctx: RuleContext, run: Run, jobs: readonly Job[]): Verdict[] {
  const { workflow: subject, url: link, state } = run;
  if (state === 'passed' || state === 'running' || isIgnored(ctx, run)) return [];
  if (jobs.some((job) => job.run === run && !['passed', 'running'].includes(job.state))) return [];
  if (state === 'cancelled') return [evaluateCancelled(ctx, { subject, link, run, job: null })];
  const commandedAt = retryCommandedAt(ctx, run, null);
  if (state === 'failed' && commandedAt) {
    const reason = `${subject} failed.`;
    return [rerun(ctx, { run, jobs: 'all', reason }, { subject, link, commandedAt })];
  }
  return [evaluateStopped(ctx, { subject, link, state, shows: [attemptOf(run)] })];
}

/** Only a glob that would match any job of the workflow ignores its run. */
function isIgnored({ settings }: RuleContext, run: Run): boolean {
  return matchesCheck(settings['ignore-checks'], [`${run.workflow} / \u0001`]);
}

const STOPS = {
  held: ['waits for a person to approve it', 'Can a maintainer approve it?'],
  'not-started': ['failed at start-up', 'Can you check its workflow file?'],
  failed: ['failed, though none of its jobs shows why', 'Can you look at the run?'],
} as const;

function evaluateStopped(
  ctx: RuleContext,
  { state, ...about }: Pick<Ask, 'link' | 'shows'> & { subject: string; state: keyof typeof STOPS },
): Verdict {
  const { subject } = about;
  const [what, request] = STOPS[state];
  const held = state === 'held';
  return ask(ctx, {
    ...(held
      ? { whoseMove: 'maintainers', everyHead: true }
      : { concern: 'red-ci', mention: false }),
    topic: held ? 'ci-held' : `run:${subject}`,
    reason: `${subject} ${what}.`,
    ask: request,
    answers: [held ? 'pause' : 'accept'],
    ...about,
  });
}

function evaluateCancelled(
  ctx: RuleContext,
  cancelled: {
    subject: string;
    link: string | null;
    run: Run | null;
    job: Job | null;
    cause?: Job;
  },
): Verdict {
  const { run, job, subject, link, cause } = cancelled;
  const details = { subject, link, concern: 'red-ci' } as const;
  const reason = `${subject} was cancelled${cause ? ` when ${cause.label} failed, so it never finished` : ''}.`;
  const reruns = run && (job ? rerunsOf(ctx, run, job) : run.attempt - 1);
  if (reruns === undefined) return unknown(reason, details);
  // A rerun would include the accepted failure, which would cancel this job again.
  const due = reruns === 0 && ctx.settings['max-reruns'] > 0 && !cause;
  const commandedAt = run ? retryCommandedAt(ctx, run, job?.endedAt ?? null) : undefined;
  if (run && (due || commandedAt)) {
    return rerun(ctx, { run, jobs: job ? 'failed' : 'all', reason }, { ...details, commandedAt });
  }
  return ask(ctx, {
    ...details,
    topic: `cancelled:${details.subject}`,
    shows: job ? [endOf(job)] : run ? [attemptOf(run)] : [],
    reason: reruns && !cause ? `${details.subject} was cancelled again after a rerun.` : reason,
    ask: 'Should it be run again?',
    answers: run ? ['retry', 'accept'] : ['accept'],
  });
}

/** Unfinished runs count too, since they may still start jobs that have no check yet. */
function evaluateRunning(ctx: RuleContext, runs: readonly Run[], jobs: readonly Job[]): Verdict[] {
  const unfinished = jobs.filter(({ state }) => state === 'running');
  const going = [
    ...unfinished
      .filter(({ ignored }) => !ignored)
      .map(({ label, startedAt, run }) => ({
        label,
        since: Math.max(startedAt ?? ctx.headSince, run?.attemptStartedAt ?? 0),
      })),
    ...runs
      .filter((run) => run.state === 'running' && !isIgnored(ctx, run))
      .filter((run) => !unfinished.some((job) => job.run === run))
      .map((run) => ({ label: run.workflow, since: run.attemptStartedAt })),
  ];
  const minutes = ctx.settings['ci-timeout-minutes'];
  const deadline = ({ since }: { since: number }) => since + minutes * MINUTE;
  const namesOf = (some: typeof going) => listOf(some.map(({ label }) => label));
  const sinceOf = (some: typeof going) => Math.min(...some.map(({ since }) => since));
  const hanging = (some: typeof going): Ask => ({
    topic: 'ci-hangs',
    reason: `CI has not ended after ${count(minutes, 'minute')}: ${namesOf(some)}.`,
    ask: 'Can you see what it waits for, or cancel it?',
    answers: ['accept'],
    since: sinceOf(some),
    shows: some.map((one) => ({ what: one, since: deadline(one) })),
  });
  const inTime = going.filter((one) => ctx.snapshot.now < deadline(one));
  const overdue = going.filter((one) => !inTime.includes(one));
  const accepted = overdue.filter((one) => ifAccepted(ctx, hanging([one])));
  const open = overdue.filter((one) => !accepted.includes(one));
  const since = sinceOf(inTime);
  return [
    ...[open, accepted].filter((some) => some.length > 0).map((some) => ask(ctx, hanging(some))),
    ...(inTime.length > 0
      ? [waiting('CI', `Waiting for ${namesOf(inTime)}.`, { since, until: deadline({ since }) })]
      : []),
  ];
}
