import { nameOf } from '../../model/actor.js';
import type { Verdict } from '../../model/gate.js';
import { listOf } from '../../text/words.js';
import { ciOf, isOwnRun, type Job, workflowOf } from '../ci/checks.js';
import type { RuleContext } from '../core/context.js';
import { ask, unknown } from '../core/verdicts.js';

/** Workflows and apps that check the paperwork or review the change. None of them builds it. */
const PAPERWORK =
  /^(pr |pull request )?(title|size|triage)|(^|[^a-z])(cla|dco|wip|semantic|commitlint|labels?|labell?er|pr.title|assign|greetings?|changelog|dependency.review|coderabbit|bugbot|greptile|sourcery|claude|mergify)($|[^a-z])/i;
/** A check from outside Actions may be a scanner or a preview, so its name must suggest CI. */
const OUTSIDE_CI =
  /(^|[^a-z])(ci|builds?|tests?|pipelines?|continuous.integration|jenkins|buildkite|circleci|travis|teamcity|drone|woodpecker|appveyor|prow|codebuild)($|[^a-z])/i;

/** Runs of other events, such as a labeller's, do not have the PR's code unless they ask for it. */
const TESTS_THE_HEAD = ['push', 'pull_request'];

/** A head with no failed checks may just be untested, so a merge needs proof that CI ran. */
export function ciEvidence(ctx: RuleContext): Verdict | undefined {
  const { base, head } = ctx.snapshot;
  const { jobs } = ciOf(ctx);
  const ran = jobs.filter(
    ({ ignored, skipped, state }) => !ignored && !skipped && state !== 'running',
  );
  const isCi = ({ run, name, label }: Job) =>
    !PAPERWORK.test(label) && (run ? TESTS_THE_HEAD.includes(run.event) : OUTSIDE_CI.test(name));
  if (ran.some(isCi)) return undefined;

  const found = ctx.know('base-ci', { branch: base.ref, sha: base.sha });
  if (!found) return unknown(`Whether ${base.ref} has CI is not known yet.`);
  const usual = [
    ...found.runs
      .filter(
        (run) => !isOwnRun(ctx, run) && run.branch !== head.ref && !PAPERWORK.test(run.workflow),
      )
      // A fork's run may name no branch.
      .filter(({ id }) => !ctx.snapshot.runs.some((run) => run.id === id))
      .map(workflowOf),
    ...found.outside.filter((name) => !PAPERWORK.test(name)),
  ];
  const isUsual = ({ run, name }: Job) => usual.includes(run ? workflowOf(run) : name);
  if (usual.length === 0 || ran.some(isUsual)) return undefined;
  const what = jobs.some(({ skipped }) => skipped) ? 'All CI was skipped' : 'No CI ran';
  return ask(ctx, {
    topic: 'untested',
    reason: `${what} on this head, though ${base.ref} has CI.`,
    ask: 'Can you start it, or should the PR be merged untested?',
    shows: [
      {
        what: base.ref,
        since: ctx.snapshot.events.findLast(({ kind }) => kind === 'base-changed')?.at ?? 0,
      },
    ],
    answers: ['accept'],
  });
}

/** A job that needs another is skipped when that one fails, and accepting the failure does not run it. */
export function skippedAfterFailure(ctx: RuleContext): Verdict | undefined {
  const jobs = ciOf(ctx).jobs;
  const skipped = jobs.filter(
    ({ skipped, ignored, run }) =>
      !ignored &&
      skipped &&
      run &&
      jobs.some((job) => job.run === run && !['passed', 'running'].includes(job.state)),
  );
  if (skipped.length === 0) return undefined;
  return ask(ctx, {
    topic: 'skipped-jobs',
    reason: `${listOf(skipped.map(({ label }) => label))} did not run, perhaps because another job did not pass.`,
    ask: 'Should the PR be merged without that?',
    answers: ['accept'],
    shows: skipped.map(({ label }) => ({ what: label, since: 0 })),
  });
}

/** An unreadable comment may contain `pause`. No push changes that, so one question covers every head. */
export function unreadableComments(ctx: RuleContext): Verdict[] {
  return ctx.commands
    .filter(({ verb }) => verb === 'unreadable')
    .map(({ comment }) =>
      ask(ctx, {
        topic: `unreadable:${comment.id}`,
        reason: `A comment by ${nameOf(comment.author)} may hold a command, and is too large or odd to read.`,
        ask: 'Can you shorten it, or should the PR be merged regardless?',
        answers: ['accept'],
        link: comment.url,
        whoseMove: 'maintainers',
        everyHead: true,
        mention: false,
      }),
    );
}
