import type { Effect } from '../model/effect.js';
import type { Gate } from '../model/gate.js';
import { commandReply, type Puzzle } from '../report/commands.js';
import { isAbout } from './conversation.js';
import { marksOf } from './marks.js';
import { idOf, type Order } from './orders.js';
import type { Situation } from './situation.js';
import { effect } from './verdicts.js';

/**
 * For each comment with a new command: a reply if it needs one, and then a reaction. `gates` are
 * as they stood before any was accepted.
 */
export function acknowledgements(s: Situation, gates: readonly Gate[]): Effect[][] {
  const answered = new Set(marksOf(s.marks, 'answer').map(({ marker }) => marker.comment));
  const fresh = s.orders.filter(({ comment }) => !comment.acknowledged);
  const byComment = new Map(fresh.map((order) => [order.comment.id, order]));
  return [...byComment].map(([id, { comment, thread }]) => {
    const reaction = effect(s, 'acknowledge a command', { kind: 'acknowledge', comment: id }, id);
    // An older command was seen under another token, and what it named may be gone by now.
    const seen = comment.at < (s.receipt?.lastCommandAt ?? 0) || answered.has(id);
    const puzzles = fresh
      .filter((order) => order.comment.id === id && !seen)
      .flatMap((order) => puzzleIn(s, order, gates) ?? []);
    if (puzzles.length === 0) return [reaction];
    const body = commandReply(id, puzzles);
    const write = thread
      ? ({ kind: 'reply', thread: thread.id, body } as const)
      : ({ kind: 'comment', body } as const);
    return [effect(s, 'explain the commands', write, ['answer', id]), reaction];
  });
}

function puzzleIn(s: Situation, order: Order, gates: readonly Gate[]): Puzzle | undefined {
  const { command, thread } = order;
  if (command.verb === 'help') return { kind: 'help' };
  if (command.verb === 'mistyped') return { kind: 'mistyped', ...command };
  if (!('id' in command) || s.findings.some((finding) => isAbout(s, order, finding))) {
    return undefined;
  }

  const id = idOf(order);
  const { verb } = command;
  // A `fix` that is being carried out has turned its question into a repair.
  const repairing = gates.some(
    (gate) => gate.verdict !== 'passed' && gate.verdict !== 'needs-human',
  );
  const meansAll = id === null && !thread;
  if (verb === 'fix' && (meansAll || (repairing && id?.startsWith('q')))) return undefined;
  if (id === null) return { kind: 'no-id', verb };
  const question = gates
    .flatMap((gate) => ('question' in gate ? gate.question : []))
    .find((one) => one.id === id);
  if (!question) return { kind: 'unknown-id', id };
  return question.answers.includes(verb) ? undefined : { kind: 'wrong-answer', verb, question };
}
