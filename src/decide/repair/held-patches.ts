import type { HeldPatch } from '../../model/attempt.js';
import type { Gate, Topic, Verdict } from '../../model/gate.js';
import type { Item } from '../../model/repair.js';
import { heldPatchText } from '../../report/held-patch.js';
import { listOf } from '../../text/words.js';
import { acceptanceOf } from '../core/acceptance.js';
import { idOf } from '../core/commands.js';
import type { AuthorisedCommand, RuleContext } from '../core/context.js';
import { ownCommentsOf } from '../core/own-comments.js';
import { rightsOf } from '../core/rights.js';
import { about, type Ask, ask, questionId } from '../core/verdicts.js';
import { usableTools } from './usable-tools.js';

/** The question's id is made from the patch's tree and the head, so an `accept` can mean nothing else. */
function topicOf({ repair }: HeldPatch): Topic {
  return `patch:${repair.tree}`;
}

/** The `/babysit fix` that turns down a held patch for this item, and asks for another. */
export function fixOfHeld(ctx: RuleContext, item: Item): AuthorisedCommand | undefined {
  const ids = heldFor(ctx, item).map((held) => questionId(ctx, topicOf(held)));
  return ctx.commands.findLast(
    (command) => command.verb === 'fix' && ids.includes(idOf(command) ?? ''),
  );
}

function heldFor(ctx: RuleContext, item: Item): HeldPatch[] {
  return ctx.record.held.filter(
    ({ repair }) =>
      repair.head === ctx.snapshot.head.sha && repair.fixes.some((fix) => fix.item === item.id),
  );
}

/** Asks about the patch that is held for an item since a time, or releases it once it is accepted. */
export function askAboutHeld(
  ctx: RuleContext,
  problem: Ask & { item: Item },
  since: number,
): Verdict | undefined {
  const held = heldFor(ctx, problem.item).findLast(({ heldAt }) => heldAt >= since);
  if (!held) return undefined;
  const { repair, reasons, heldAt } = held;
  const { mayPush, trustsBranch } = rightsOf(ctx);
  const verdict = ask(ctx, {
    ...about(problem),
    topic: topicOf(held),
    reason: `${problem.reason} A fix is ready and is held, since ${listOf(reasons, 3)}.`,
    evidence: heldPatchText(held),
    inFull: { url: held.runUrl },
    ask: `Should exactly this patch be ${mayPush ? 'pushed' : 'given to the author'}?`,
    whoseMove: trustsBranch ? 'author' : 'maintainers',
    answers: ['accept', 'fix'],
    shows: [{ what: repair.tree, since: heldAt }],
  });
  if (verdict.verdict !== 'passed' || !verdict.accepted) return verdict;

  const { id } = verdict.accepted;
  const commandedAt = acceptanceOf(ctx, verdict.accepted)?.comment.at;
  const pushable = usableTools(ctx, problem, { tools: ['suggestion'], command: undefined });
  if (!Array.isArray(pushable)) return pushable;
  return {
    ...about(problem),
    commandedAt,
    verdict: 'actionable',
    reason: problem.reason,
    effects: [],
    release: { id, repair },
  };
}

/** Whether this id names a held patch that is on its way to the branch or its author, or has arrived. Its question is gone by then. */
export function isReleased(ctx: RuleContext, gates: readonly Gate[], id: string): boolean {
  const wasPushed = (held: HeldPatch) =>
    ctx.snapshot.commits.some(({ message }) => message.trim() === held.repair.message.trim());
  const { sha } = ctx.snapshot.head;
  const wasOffered = ({ heldAt }: HeldPatch) =>
    ownCommentsOf(ctx, 'offer').some(
      ({ marker, comment }) => marker.head === sha && comment.at >= heldAt,
    );
  const awaitsJob = gates.some(({ name }) => name === 'Repair job');
  return (
    gates.some((gate) => gate.verdict === 'actionable' && gate.release?.id === id) ||
    ctx.record.held
      .filter((held) => questionId(ctx, topicOf(held), held.repair.head) === id)
      .some(
        (held) => wasPushed(held) || (held.repair.head === sha && (awaitsJob || wasOffered(held))),
      )
  );
}
