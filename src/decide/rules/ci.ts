import type { Verdict } from '../../model/gate.js';
import type { Run } from '../../model/snapshot.js';
import { MINUTE } from '../../model/time.js';
import { count, listOf } from '../../report/words.js';
import { ciOf, hadChecks, type Job } from '../checks.js';
import { judgeFailure } from '../failed-job.js';
import { matchesCheck } from '../globs.js';
import { isRetryOrdered, rerun, rerunsOf } from '../reruns.js';
import type { Rule, Situation } from '../situation.js';
import { sumsUp } from '../summary-job.js';
import { ask, passed, unknown, waiting, waitThenAsk } from '../verdicts.js';

/** CI takes a moment to notice a push. */
const NO_CHECKS_WAIT = 5 * MINUTE;

export const ci: Rule = {
  name: 'CI',
  judge(s) {
    const { runs, jobs } = ciOf(s);
    const counted = jobs.filter(({ ignored }) => !ignored);
    const verdicts = [
      ...counted.flatMap((job) => judgeJob(s, job, counted)),
      ...runs.flatMap((run) => judgeRun(s, run, jobs)),
      ...judgeRunning(s, runs, jobs),
    ];
    if (verdicts.length > 0) return verdicts;
    if (counted.length > 0) return [passed(`${count(counted.length, 'check')} passed.`)];
    // Retention deletes an idle PR's checks, the red ones too.
    if (jobs.length === 0 && hadChecks(s)) {
      const reason = 'The checks of this head are gone.';
      return [
        ask(s, {
          topic: 'checks-gone',
          reason,
          ask: 'Can you push, to run them again?',
          answers: ['accept'],
        }),
      ];
    }
    const until = s.headSince + NO_CHECKS_WAIT;
    return s.snapshot.now < until
      ? [waiting('CI', 'No check has reported yet.', { until })]
      : [passed('This head has no checks.')];
  },
};

function judgeJob(s: Situation, job: Job, counted: readonly Job[]): Verdict[] {
  const { label: subject, url: link, run } = job;
  const siblings = counted.filter((other) => other !== job && run !== null && other.run === run);
  switch (job.state) {
    case 'passed':
    case 'running':
      return [];
    case 'failed': {
      const explains = (other: Job) =>
        other.state === 'cancelled' || (other.state === 'failed' && !sumsUp(s, other));
      return sumsUp(s, job) && siblings.some(explains) ? [] : judgeFailure(s, job);
    }
    case 'cancelled':
      if (siblings.some((other) => other.state === 'failed' && !sumsUp(s, other))) return [];
      return [judgeCancelled(s, { subject, link, run, job })];
    case 'held':
    case 'not-started':
      return [judgeStopped(s, { subject, link, state: job.state })];
  }
}

/** What a run says that none of its jobs does. A held run has no jobs at all. */
function judgeRun(s: Situation, run: Run, jobs: readonly Job[]): Verdict[] {
  const { workflow: subject, url: link, state } = run;
  if (state === 'passed' || state === 'running' || isIgnored(s, run)) return [];
  if (jobs.some((job) => job.run === run && !['passed', 'running'].includes(job.state))) return [];
  if (state === 'cancelled') return [judgeCancelled(s, { subject, link, run, job: null })];
  if (state === 'failed' && isRetryOrdered(s, run, null)) {
    return [rerun(s, { run, jobs: 'all', reason: `${subject} failed.` }, { subject, link })];
  }
  return [judgeStopped(s, { subject, link, state })];
}

/** Only a glob that would match any job of the workflow ignores its run. */
function isIgnored({ settings }: Situation, run: Run): boolean {
  return matchesCheck(settings['ignore-checks'], [`${run.workflow} / \u0001`]);
}

const STOPS = {
  held: ['waits for a person to approve it', 'Can a maintainer approve it?'],
  'not-started': ['failed at start-up', 'Can you check its workflow file?'],
  failed: ['failed, though none of its jobs shows why', 'Can you look at the run?'],
} as const;

function judgeStopped(
  s: Situation,
  { subject, link, state }: { subject: string; link: string | null; state: keyof typeof STOPS },
): Verdict {
  const [what, request] = STOPS[state];
  const held = state === 'held';
  return ask(s, {
    ...(held ? { turn: 'maintainers', everyHead: true } : { concern: 'red-ci', mention: false }),
    topic: held ? 'ci-held' : `run:${subject}`,
    reason: `${subject} ${what}.`,
    ask: request,
    answers: [held ? 'pause' : 'accept'],
    subject,
    link,
  });
}

function judgeCancelled(
  s: Situation,
  cancelled: { subject: string; link: string | null; run: Run | null; job: Job | null },
): Verdict {
  const { run, job, subject, link } = cancelled;
  const grounds = { subject, link, concern: 'red-ci' } as const;
  const reason = `${grounds.subject} was cancelled.`;
  const reruns = run && (job ? rerunsOf(s, run, job) : run.attempt - 1);
  if (reruns === undefined) return unknown(reason, grounds);
  const due = reruns === 0 && s.settings['max-reruns'] > 0;
  if (run && (due || isRetryOrdered(s, run, job?.endedAt ?? null))) {
    return rerun(s, { run, jobs: job ? 'failed' : 'all', reason }, grounds);
  }
  return ask(s, {
    ...grounds,
    topic: `cancelled:${grounds.subject}`,
    reason: reruns ? `${grounds.subject} was cancelled again after a rerun.` : reason,
    ask: 'Should it be run again?',
    answers: run ? ['retry', 'accept'] : ['accept'],
  });
}

/** A run that is going may yet start jobs that have no check so far. */
function judgeRunning(s: Situation, runs: readonly Run[], jobs: readonly Job[]): Verdict[] {
  const unfinished = jobs.filter(({ state }) => state === 'running');
  const going = [
    ...unfinished
      .filter(({ ignored }) => !ignored)
      .map(({ label, startedAt, run }) => ({
        label,
        since: Math.max(startedAt ?? s.headSince, run?.attemptStartedAt ?? 0),
      })),
    ...runs
      .filter((run) => run.state === 'running' && !isIgnored(s, run))
      .filter((run) => !unfinished.some((job) => job.run === run))
      .map((run) => ({ label: run.workflow, since: run.attemptStartedAt })),
  ];
  if (going.length === 0) return [];
  const names = listOf(going.map(({ label }) => label));
  const since = Math.min(...going.map((one) => one.since));
  const minutes = s.settings['ci-timeout-minutes'];
  return [
    waitThenAsk(
      s,
      { turn: 'CI', reason: `Waiting for ${names}.`, until: since + minutes * MINUTE },
      {
        topic: 'ci-hangs',
        reason: `CI has not ended after ${count(minutes, 'minute')}: ${names}.`,
        ask: 'Can you see what it waits for, or cancel it?',
        answers: ['accept'],
        since,
      },
    ),
  ];
}
