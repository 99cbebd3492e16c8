import type { Effect } from '../../model/effect.js';
import { commandReply, type ReplyReason } from '../../report/commands.js';
import { isPersonsDraft } from '../branch/draft.js';
import { questionOf } from '../core/acceptance.js';
import { idOf, pauseOf } from '../core/commands.js';
import type { AuthorisedCommand, RuleContext } from '../core/context.js';
import { ownCommentsOf } from '../core/own-comments.js';
import { effect } from '../core/verdicts.js';
import { isAbout } from '../findings/conversation.js';
import { isReleased } from '../repair/held-patches.js';
import { type Evaluation, whyNotCarriedOut } from './refusals.js';

/** Each comment with a new command gets a reply if it needs one, and then a reaction. */
export function acknowledgements(ctx: RuleContext, evaluation: Evaluation): Effect[][] {
  const answered = new Set(ownCommentsOf(ctx, 'answer').map(({ marker }) => marker.comment));
  const fresh = ctx.commands.filter(({ comment }) => !comment.acknowledged);
  const byComment = new Map(fresh.map((command) => [command.comment.id, command]));
  return [...byComment].map(([id, { comment, thread }]) => {
    const reaction = effect(ctx, 'acknowledge a command', { kind: 'acknowledge', comment: id }, id);
    // A command older than the last look was handled under another token, so it gets no second reply.
    const seen = comment.at < (ctx.record.look?.lastCommandAt ?? 0) || answered.has(id);
    const reasons = fresh
      .filter((command) => command.comment.id === id && !seen)
      .flatMap((command) => replyReasonFor(ctx, command, evaluation) ?? []);
    if (reasons.length === 0) return [reaction];
    const body = commandReply(id, reasons, {
      hasMerge: fresh.some(({ verb, comment }) => verb === 'merge' && comment.id === id),
    });
    const write = thread
      ? ({ kind: 'reply', thread: thread.id, body } as const)
      : ({ kind: 'comment', body } as const);
    return [effect(ctx, 'explain the commands', write, ['answer', id]), reaction];
  });
}

function replyReasonFor(
  ctx: RuleContext,
  command: AuthorisedCommand,
  evaluation: Evaluation,
): ReplyReason | undefined {
  const { thread } = command;
  const { gates } = evaluation;
  if (command.verb === 'help' || command.verb === 'unreadable') return { kind: command.verb };
  if (command.verb === 'mistyped') return { kind: 'mistyped', ...command };
  const why = whyNotCarriedOut(ctx, command, evaluation);
  if (why) return { kind: 'not-done', verb: command.verb, why };
  if (!('id' in command) || ctx.findings.some((finding) => isAbout(ctx, command, finding))) {
    return undefined;
  }

  const id = idOf(command);
  const { verb } = command;
  // While a `fix` is carried out its question is gone, so its id must not be called unknown.
  const repairing = gates.some(
    (gate) => gate.verdict !== 'passed' && gate.verdict !== 'needs-human',
  );
  const meansAll = id === null && !thread;
  if (verb === 'fix' && (meansAll || (repairing && id?.startsWith('q')))) return undefined;
  if (id === null) return { kind: 'no-id', verb };
  // A paused or draft PR has no questions to match. The command applies once they are back.
  if (id.startsWith('q') && (pauseOf(ctx.commands) || isPersonsDraft(ctx.snapshot))) {
    return undefined;
  }
  if (verb === 'accept' && isReleased(ctx, gates, id)) return undefined;
  const named = gates.filter((gate) => questionOf(gate)?.id === id);
  const question = named[0] && questionOf(named[0]);
  if (!question) return { kind: 'unknown-id', id };
  if (!question.answers.includes(verb)) return { kind: 'wrong-answer', verb, question };
  if (verb === 'fix' && named[0]?.commandedAt === undefined) {
    return { kind: 'not-done', verb, why: `${named[0]?.reason ?? ''} ${question.ask}` };
  }
  const hadNoEffect = verb === 'accept' && named.every(({ verdict }) => verdict !== 'passed');
  return hadNoEffect ? { kind: 'changed', id } : undefined;
}
