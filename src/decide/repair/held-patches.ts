import { type HeldPatch, heldPatchSchema } from '../../model/attempt.js';
import type { Gate, Topic, Verdict } from '../../model/gate.js';
import type { Receipt } from '../../model/look.js';
import type { Item } from '../../model/repair.js';
import { heldPatchText } from '../../report/held-patch.js';
import { listOf } from '../../text/words.js';
import { acceptanceOf } from '../core/acceptance.js';
import { idOf } from '../core/commands.js';
import type { AuthorisedCommand, RuleContext } from '../core/context.js';
import { entriesOf } from '../core/memory.js';
import { about, type Ask, ask, questionId } from '../core/verdicts.js';
import { usableTools } from './usable-tools.js';

/** A receipt has to fit into the status comment. */
const MAX_IN_RECEIPT = 8000;

function heldPatches({ memory, receipt }: RuleContext): HeldPatch[] {
  // Parsing drops the journal's stamp, and puts the keys in one order so that the receipt stays the same.
  const all = [...(receipt?.held ?? []), ...entriesOf(memory, 'held')].map((held) =>
    heldPatchSchema.parse(held),
  );
  return [...new Map(all.map((held) => [held.repair.head + held.repair.tree, held])).values()];
}

function heldOnHead(ctx: RuleContext): HeldPatch[] {
  return heldPatches(ctx).filter(({ repair }) => repair.head === ctx.snapshot.head.sha);
}

export function heldSoFar(ctx: RuleContext): Receipt['held'] {
  const fitting = heldOnHead(ctx).filter(
    (_, at, all) => JSON.stringify(all.slice(at)).length <= MAX_IN_RECEIPT,
  );
  return fitting.length > 0 ? fitting : undefined;
}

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
  return heldOnHead(ctx).filter(({ repair }) => repair.fixes.some((fix) => fix.item === item.id));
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
  const verdict = ask(ctx, {
    ...about(problem),
    topic: topicOf(held),
    reason: `${problem.reason} A fix is ready and is held, since ${listOf(reasons, 3)}.`,
    evidence: heldPatchText(held),
    ask: 'Should exactly this patch be pushed?',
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

/** Whether this id names a held patch that is being pushed, or was. Its question is gone by then. */
export function isReleased(ctx: RuleContext, gates: readonly Gate[], id: string): boolean {
  const wasPushed = (held: HeldPatch) =>
    questionId(ctx, topicOf(held), held.repair.head) === id &&
    ctx.snapshot.commits.some(({ message }) => message.trim() === held.repair.message.trim());
  return (
    gates.some((gate) => gate.verdict === 'actionable' && gate.release?.id === id) ||
    heldPatches(ctx).some(wasPushed)
  );
}
