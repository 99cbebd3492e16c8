import type { Verdict } from '../../model/gate.js';
import type { Tried } from '../../model/record.js';
import type { Item, Repair, Suggestion, Tool } from '../../model/repair.js';
import { hasLocalAgent } from '../../model/settings.js';
import { asksForRemoval } from '../../posts/removal.js';
import { attemptsEvidence, attemptsSummary } from '../../report/attempts.js';
import { count } from '../../text/words.js';
import { whyCloudBlocked } from '../cloud-agent/requests.js';
import { blockerOf, headLeavingUntil } from '../core/boundary.js';
import { guidanceOf, idOf, lastCommandAt } from '../core/commands.js';
import type { AuthorisedCommand, RuleContext } from '../core/context.js';
import { rightsOf } from '../core/rights.js';
import {
  about,
  type Ask,
  ask,
  ifAccepted,
  questionId,
  waiting,
  waitingLike,
} from '../core/verdicts.js';
import { wasForcePushedSince, WITNESS_DELAY } from '../core/witness.js';
import { whyNotOnDependencyPr } from '../strangers/dependency-prs.js';
import { askAboutOffer } from '../strangers/forks.js';
import { attemptsAt, attemptsSpent, isRunaway, stillHolds } from './attempts.js';
import { askAboutHeld, fixOfHeld } from './held-patches.js';
import { toolingOf } from './tooling.js';
import { UNTIL_SOMEONE_ACTS, whyUnfixable } from './unfixable.js';
import { usableTools } from './usable-tools.js';
import { whyNoRepairJob } from './why-blocked.js';

/** Something wrong with the head, and the question to ask if nothing can fix it. */
export interface Problem extends Ask {
  readonly item: Item;
  readonly tools: readonly Tool[];
  readonly suggestion?: Suggestion;
  /** The writer's `/babysit fix` for a finding. Any other problem's is found by its question's id. */
  readonly command?: AuthorisedCommand;
  /** When a reviewer last added to it. What was tried before then may be tried again. */
  readonly raisedAt?: number;
  readonly earlier?: Repair['earlier'];
}

export function agentTool(ctx: RuleContext): Tool[] {
  // The cloud agent cannot work on a fork's branch.
  const isAtHand = rightsOf(ctx).trustsBranch
    ? ctx.settings.agent !== 'none'
    : hasLocalAgent(ctx.settings);
  return isAtHand ? ['agent'] : [];
}

/** The one path from a problem to a repair, a wait or a question. */
export function repairOrAsk(ctx: RuleContext, problem: Problem): Verdict {
  const { item, tools, suggestion, command: given, raisedAt, earlier, ...rest } = problem;
  const [command] = [given ?? fixCommand(ctx, problem), fixOfHeld(ctx, item)]
    .flatMap((one) => one ?? [])
    .sort((a, b) => b.comment.at - a.comment.at);
  const blocker = blockerOf(ctx, 'branch');
  const unfixable =
    whyUnfixable(ctx, { hasTool: tools.length > 0 || Boolean(suggestion) }) ??
    (blocker && UNTIL_SOMEONE_ACTS[blocker.name]);
  const asking = { ...rest, unfixable, commandedAt: command?.comment.at };
  const { reason, evidence } = asking;
  const details = about(asking);
  const askBecause = (why: string, more: Partial<Ask> = {}) =>
    ask(ctx, { mention: false, ...asking, reason: `${reason} ${why}`.trim(), ...more });

  // `resume` renews the attempts, which must not undo an `accept`.
  const accepted = ifAccepted(ctx, asking);
  if (accepted) return accepted;
  if (blocker) return waitingLike(blocker, reason, details);
  const leavingUntil = headLeavingUntil(ctx);
  if (leavingUntil) {
    return waiting('GitHub', `${reason} A new head is on its way.`, {
      ...details,
      until: leavingUntil,
    });
  }
  if (tools.length === 0) return askBecause((command && unfixable) ?? '');

  // A fix that a bot has dropped did not fail, so the attempts count anew from then.
  const renewedAt = Math.max(ctx.resumedAt, command?.comment.at ?? 0, (earlier && raisedAt) ?? 0);

  const history = attemptsAt(ctx, item.causes);
  const amendedAt = lastCommandAt(ctx.commands, 'amend');
  const tries = ctx.record.tries.filter(
    (tried) =>
      tried.item === item.id &&
      tried.at >=
        Math.max(renewedAt, raisedAt ?? 0, tried.result === 'out-of-bounds' ? amendedAt : 0),
  );
  const tooling = toolingOf(ctx.settings);
  // After our push the same job can fail for a new cause.
  const isSameProblem = ({ causes, head }: Tried) =>
    head === ctx.snapshot.head.sha || item.causes.every((cause) => causes.includes(cause));
  const onThisHead = tries.filter(
    (tried) => stillHolds(ctx, tried) && isSameProblem(tried) && tried.tooling === tooling,
  );
  const patch = history.findLast((tried) => tried.patch !== '')?.patch;
  const giveUp = (why: string, more: Partial<Ask> = {}) =>
    askBecause(why, {
      mention: true,
      evidence: attemptsEvidence(evidence, history),
      patch,
      ...more,
    });

  const last = onThisHead.at(-1);
  if (last?.result === 'fixed') {
    if (last.shadow) {
      return waiting('maintainers', `${reason} Live mode would push a fix.`, details);
    }
    if (ctx.snapshot.now >= last.at + WITNESS_DELAY || wasForcePushedSince(ctx, last.at)) {
      return giveUp('Its fix was taken off the branch.');
    }
    return waiting('GitHub', `${reason} A fix is on its way.`, {
      ...details,
      until: last.at + WITNESS_DELAY,
    });
  }
  const offered = askAboutOffer(ctx, { ...asking, item }, Math.max(renewedAt, ctx.retriedAt));
  if (offered) return offered;
  const held =
    last?.result === 'stuck'
      ? undefined
      : askAboutHeld(ctx, { ...asking, item }, Math.max(command?.comment.at ?? 0, raisedAt ?? 0));
  if (held) return held;
  // A request that is out of bounds stays so after a push, so attempts on every head count.
  const clash = tries.find(({ result }) => result === 'out-of-bounds');
  if (clash) {
    return giveUp(attemptsSummary(clash), { ask: 'Should it be planned as an issue of its own?' });
  }
  const spent = attemptsSpent(ctx, item.causes, renewedAt);
  const attemptsLeft = ctx.settings['max-fix-attempts'] - spent;
  const untried = tools.filter((tool) => !onThisHead.some((tried) => exhausts(tool, tried)));
  // Our push of another item's fix must not hide why this one's was rejected.
  const told = last ?? tries.findLast(({ result }) => result === 'rejected');
  const lastSummary = told ? attemptsSummary(told) : '';
  if (untried.length === 0) return giveUp(lastSummary);

  const cloudRound = whyCloudBlocked(ctx, { ...asking, item, renewedAt });
  if (cloudRound) return cloudRound;
  if (attemptsLeft <= 0) return giveUp(`Gave up after ${count(spent, 'attempt')}. ${lastSummary}`);
  if (isRunaway(ctx, renewedAt)) {
    return giveUp('Each fix has only led to another.', { answers: ['resume', ...asking.answers] });
  }

  const usable =
    whyNotOnDependencyPr(ctx, { ...asking, item }, command) ??
    usableTools(ctx, asking, { tools: untried, command });
  if (!Array.isArray(usable)) return usable;
  const noJob = whyNoRepairJob(ctx, { ...details, reason });
  if (noJob) return noJob;

  const guidance = command
    ? guidanceOf(ctx.commands, command) || 'A maintainer has decided that this is to be fixed here.'
    : '';
  const asksRemoval =
    command !== undefined &&
    (tools[0] === 'suggestion' || asksForRemoval(guidanceOf(ctx.commands, command) || item.detail));
  const repair = {
    item: { ...item, ordersRemoval: asksRemoval },
    tools: usable,
    suggestion: suggestion ?? null,
    guidance,
    attemptsLeft,
    earlier,
  };
  return { ...details, verdict: 'actionable', reason, effects: [], repair };
}

/** Only the agent gets another go on the same head, and only to mend what was rejected. */
function exhausts(tool: Tool, attempt: Tried): boolean {
  // The replay has found that no tool may mend it.
  if (attempt.tool === 'replay' && attempt.result === 'stuck') return true;
  return attempt.tool === tool && (tool !== 'agent' || attempt.result !== 'rejected');
}

function fixCommand(ctx: RuleContext, { topic, finding }: Problem): AuthorisedCommand | undefined {
  if (finding) return undefined;
  const id = questionId(ctx, topic);
  return ctx.commands.findLast(
    (command) =>
      command.verb === 'fix' &&
      (idOf(command) === id ||
        (!idOf(command) && !command.thread && command.comment.at >= ctx.headSince)),
  );
}
