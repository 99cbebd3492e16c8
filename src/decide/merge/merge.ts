import { type Effect, hasTrait } from '../../model/effect.js';
import type { Verdict } from '../../model/gate.js';
import { MINUTE } from '../../model/time.js';
import { REVIEW_BOTS } from '../../posts/bots/bots.js';
import { count } from '../../text/words.js';
import { whyLeftToOwner, writesOfThisRun } from '../core/boundary.js';
import { lastTriggeredAt, type Rule, type RuleContext } from '../core/context.js';
import { matchesBranch } from '../core/globs.js';
import { viewerOf } from '../core/own-comments.js';
import {
  actionable,
  allPass,
  ask,
  effect,
  leftForNextRun,
  passed,
  waiting,
} from '../core/verdicts.js';
import { isLeftForLater } from '../findings/conversation.js';
import { isAllPraise } from '../findings/read-findings.js';
import { askForGoAhead, openRemarks } from '../findings/remarks.js';
import { isMinor } from '../findings/severity.js';
import { botEvidence } from '../reviewers/bot-gate.js';
import { reviewersHaveAnswered } from './asked-reviewers.js';
import { ciEvidence, skippedAfterFailure, unreadableComments } from './evidence.js';
import { ejectionsOf } from './merge-queue.js';
import { tokenCanEnqueue, tokenStartsWorkflows } from './token.js';
import { forkApproved, whyUnseen } from './unseen-code.js';

/** The merge waits this long, so that slow checks and reviewers have time to appear. */
const SETTLING_TIME = 5 * MINUTE;

export const merge: Rule = {
  name: 'Merge',
  evaluate(ctx) {
    const { merge: method } = ctx.settings;
    if (method === 'never' || !allPass(ctx.earlier)) return [];
    if (!ctx.consent.merge) {
      return [passed('The merge is left to a person, since the PR is not selected.')];
    }
    const verdicts: Verdict[] = [];
    for (const condition of CONDITIONS) {
      verdicts.push(...[condition(ctx) ?? []].flat());
      if (verdicts.some(({ verdict }) => verdict !== 'passed')) return verdicts;
    }

    const { head, pr } = ctx.snapshot;
    const write =
      pr.queue === 'none'
        ? effect(ctx, `${method}-merge the PR`, { kind: 'merge', method }, head.sha)
        : effect(ctx, 'add the PR to the merge queue', { kind: 'enqueue' }, [
            head.sha,
            ejectionsOf(ctx).length,
          ]);
    return [...verdicts, actionable('Every gate passes.', [write])];
  },
};

/** Each returns a reason not to merge yet, if it has one. The first such reason stops the rest. */
const CONDITIONS: readonly ((ctx: RuleContext) => Verdict | Verdict[] | undefined)[] = [
  unreadableComments,
  hasSettled,
  threadsResolved,
  forkApproved,
  reviewersHaveAnswered,
  ciEvidence,
  skippedAfterFailure,
  (ctx) => REVIEW_BOTS.flatMap((bot) => botEvidence(ctx, bot) ?? []),
  baseAccepts,
  baseIsKnown,
  tokenCanEnqueue,
  // These come together, since one `/babysit merge` answers both.
  (ctx) => [hasGoAhead(ctx), tokenStartsWorkflows(ctx)].flatMap((verdict) => verdict ?? []),
  isUnchangedByThisRun,
];

function hasSettled(ctx: RuleContext): Verdict | undefined {
  const until = lastTriggeredAt(ctx) + SETTLING_TIME;
  return ctx.snapshot.now < until
    ? waiting('the clock', 'The PR last changed less than five minutes ago.', { until })
    : undefined;
}

function isUnchangedByThisRun(ctx: RuleContext): Verdict | undefined {
  return writesOfThisRun(ctx).some((write) => hasTrait(write, 'defersMerge'))
    ? leftForNextRun('The merge is left to the next run, since this one changed the PR.')
    : undefined;
}

function threadsResolved(ctx: RuleContext): Verdict | undefined {
  const minor = ctx.findings
    .filter(
      (finding) => (isMinor(ctx, finding) && !finding.joinedBy) || isLeftForLater(ctx, finding),
    )
    .map(({ thread }) => thread);
  const unresolved = ctx.snapshot.threads.filter(
    (thread) => !thread.resolved && !minor.includes(thread) && !isAllPraise(thread, ctx.snapshot),
  ).length;
  return unresolved > 0
    ? waiting('reviewers', `The merge waits for ${count(unresolved, 'unresolved thread')}.`)
    : undefined;
}

function baseAccepts(ctx: RuleContext): Verdict | undefined {
  const { pr, base } = ctx.snapshot;
  if (pr.mergeState !== 'clean') {
    return waiting('GitHub', 'GitHub does not allow the merge yet.');
  }
  if (base.pr === undefined) return undefined;
  return waiting(`#${base.pr}`, `The PR is stacked on #${base.pr}, which must merge first.`, {
    watch: [{ kind: 'dependency', args: { number: base.pr } }],
  });
}

function baseIsKnown(ctx: RuleContext): Verdict | undefined {
  const { ref, hasHiddenPr } = ctx.snapshot.base;
  // A branch such as `develop` is no part of a stack.
  if (!hasHiddenPr || matchesBranch(ctx.settings['hands-off-branches'], ref)) return undefined;
  return ask(ctx, {
    topic: 'hidden-base',
    reason: `GitHub hides a PR from ${ref}, so this one may be stacked on it.`,
    ask: `Should it be merged into ${ref}?`,
    answers: ['accept'],
    whoseMove: 'maintainers',
    everyHead: true,
    shows: [{ what: ref, since: 0 }],
  });
}

function hasGoAhead(ctx: RuleContext): Verdict | undefined {
  const [open, unseen] = [openRemarks(ctx), whyUnseen(ctx)];
  return open.length > 0 || unseen ? askForGoAhead(ctx, { open, unseen }) : undefined;
}

/** Deletes the branch after our own merge, unless the last look shows that this was already handled. */
export function deleteBranch(ctx: RuleContext): Effect[] {
  const { pr, head } = ctx.snapshot;
  const seenTo =
    ctx.record.look?.standing.status === 'merged' && ctx.record.look.lookAgainAt === null;
  if (pr.state !== 'merged' || ctx.settings.merge === 'never' || !head.exists || seenTo) return [];
  const ours =
    ctx.record.writes.some(
      ({ kind, outcome }) => hasTrait({ kind }, 'merges') && ['done', 'unknown'].includes(outcome),
    ) ||
    (pr.mergedBy !== null && viewerOf(ctx)?.login === pr.mergedBy.login);
  if (!ours || !ctx.consent.merge || whyLeftToOwner(ctx) !== null) return [];
  if (ctx.know('branch-users', { branch: head.ref })?.length !== 0) return [];
  return [effect(ctx, `delete ${head.ref}`, { kind: 'delete-branch' }, head.sha)];
}
