import type { Command } from '../model/command.js';
import type { Comment, Thread } from '../model/snapshot.js';
import { parseCommands } from '../parse/command.js';
import { isMarked } from '../parse/marker.js';
import { allComments, isByWriter } from './marks.js';
import type { Sources } from './situation.js';

/** A command that counts: a writer gave it. */
export interface Order {
  readonly command: Command;
  readonly comment: Comment;
  readonly thread: Thread | null;
}

export function readOrders(sources: Sources): Order[] {
  return allComments(sources.snapshot).flatMap(({ comment, thread }) => {
    // The author comes before the parser, so that an outsider's text costs no time.
    const candidate = /\/\s*babysit/i.test(comment.body) && !isMarked(comment.body);
    if (!candidate || !isByWriter(sources, comment)) return [];
    return parseCommands(comment.body).map((command) => ({ command, comment, thread }));
  });
}

export function lastOrderAt(orders: readonly Order[], ...verbs: Command['verb'][]): number {
  return orders.findLast(({ command }) => verbs.includes(command.verb))?.comment.at ?? 0;
}

/** The `pause` that no `resume` has followed. */
export function pauseOf(orders: readonly Order[]): Order | undefined {
  const last = orders.findLast(({ command }) => ['pause', 'resume'].includes(command.verb));
  return last?.command.verb === 'pause' ? last : undefined;
}

export function idOf({ command }: Order): string | null {
  return 'id' in command ? command.id : null;
}

export function textOf({ command }: Order): string {
  return 'text' in command ? command.text : '';
}
