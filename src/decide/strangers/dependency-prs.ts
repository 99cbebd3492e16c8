import { isSameActor } from '../../model/actor.js';
import type { Effect } from '../../model/effect.js';
import type { Verdict } from '../../model/gate.js';
import type { Item, Repair } from '../../model/repair.js';
import { hasOurTrailer } from '../../posts/trailer.js';
import { takeoverComment } from '../../report/notifications.js';
import { KEPT_BY_BOT, whyPlainlyHandsOff } from '../core/boundary.js';
import type { AuthorisedCommand, RuleContext } from '../core/context.js';
import { ownCommentsOf } from '../core/own-comments.js';
import { downToTheirs, rightsOf } from '../core/rights.js';
import { type Ask, ask, effect, isRedCi } from '../core/verdicts.js';

/** Why a dependency bot's branch gets no commit for this problem, if it gets none. */
export function whyNotOnDependencyPr(
  ctx: RuleContext,
  problem: Ask & { item: Item },
  command: AuthorisedCommand | undefined,
): Verdict | undefined {
  if (!rightsOf(ctx).isDependencyPr || whyPlainlyHandsOff(ctx)) return undefined;
  const { kind } = problem.item;
  const refuse = (unfixable: string) =>
    ask(ctx, { mention: false, ...problem, reason: `${problem.reason} ${unfixable}`, unfixable });
  if (kind === 'conflict') return refuse(`Nothing is merged in, since ${KEPT_BY_BOT}.`);
  if (ctx.snapshot.pr.mergeState === 'conflicting') {
    return refuse(
      'Nothing is pushed while the branch conflicts, since the bot would then not rebase it.',
    );
  }
  const isRed = kind === 'failure' || ctx.earlier.some(isRedCi);
  if (!isRed) return refuse(`Only red CI gets a commit, since ${KEPT_BY_BOT}.`);
  const isAllowed =
    ctx.settings['dependency-prs'] === 'fix' ||
    ctx.commands.some(
      ({ verb, comment }) => verb === 'fix' && comment.at > ctx.consent.withdrawnAt,
    );
  // Only a failure's fix can be proven, and the cloud agent pushes before anything could be.
  const isProvable = kind === 'failure' && ctx.settings.agent !== 'copilot-cloud';
  if (command || (isAllowed && isProvable)) return undefined;
  return ask(ctx, {
    mention: false,
    ...problem,
    reason: `${problem.reason} Nothing is pushed unasked, since ${KEPT_BY_BOT}.`,
    ask: 'Should it be fixed on that branch?',
  });
}

/** When the bot last rebuilt its branch, if it has since a time. A person who force-pushes has decided something. */
function rebuiltSince(ctx: RuleContext, time: number): number | undefined {
  const { events, pr, commits } = ctx.snapshot;
  if (!rightsOf(ctx).isDependencyPr || commits.some(hasOurTrailer)) return undefined;
  const rebuilds = events.flatMap((event) =>
    event.kind === 'force-pushed' && event.at > time ? event : [],
  );
  const isBots = rebuilds.every(({ actor }) => actor && isSameActor(actor, pr.author));
  return isBots ? rebuilds.at(-1)?.at : undefined;
}

/** Our last fix, pushed or held, if the bot has dropped it by rebuilding its branch. */
export function droppedByRebuild(
  ctx: RuleContext,
): (Repair['earlier'] & { at: number }) | undefined {
  const { record } = ctx;
  const [fix, held] = [record.lastFix, record.held.at(-1)];
  if (held && held.heldAt > (fix?.at ?? 0)) {
    const at = held.repair.head !== ctx.snapshot.head.sha && rebuiltSince(ctx, held.heldAt);
    return at ? { at, patch: held.repair.patch } : undefined;
  }
  const at = fix && rebuiltSince(ctx, fix.at);
  return at
    ? { at, from: downToTheirs(record, fix.onto).at(-1) ?? fix.onto, to: fix.commit }
    : undefined;
}

/** Says once what our commit changes for the bot and its CI. */
export function tellOfTakeover(ctx: RuleContext): Effect[] {
  const { pr, head, commits } = ctx.snapshot;
  const isDue =
    pr.state === 'open' &&
    rightsOf(ctx).isDependencyPr &&
    commits.some(hasOurTrailer) &&
    ownCommentsOf(ctx, 'takeover').length === 0;
  if (!isDue) return [];
  const body = takeoverComment({ isDependabot: head.ref.startsWith('dependabot/') });
  return [
    effect(ctx, 'say what the push changes for the bot', { kind: 'comment', body }, 'takeover'),
  ];
}
