import type { Command } from '../../model/command.js';
import type { Comment } from '../../model/snapshot.js';
import { mayContainCommand, parseCommands, withNamedCommit } from '../../posts/command.js';
import { isMarked } from '../../posts/marker.js';
import type { AuthorisedCommand, Sources } from './context.js';
import { allComments, isByWriter } from './own-comments.js';

/** These count from the comment's last edit. Others do not, or fixing a typo would renew consent. */
const DATED_BY_EDIT: readonly Command['verb'][] = ['pause', 'retry'];

export function readCommands(sources: Sources): AuthorisedCommand[] {
  const inReviews = sources.snapshot.reviews.map(({ acknowledged = false, ...review }) => ({
    comment: { ...review, acknowledged, minimized: false, ours: false },
    thread: null,
  }));
  return [...allComments(sources.snapshot), ...inReviews]
    .flatMap(({ comment: written, thread }) => {
      // The author is checked before parsing, so that an outsider's text costs no time.
      const candidate = mayContainCommand(written.body) && !isMarked(written.body);
      if (!candidate || !isByWriter(sources, written)) return [];
      const typed = parseCommands(written.body);
      const parsed = sources.snapshot.pr.fork ? typed.map(withNamedCommit) : typed;
      const comment = parsed.every(({ verb }) => DATED_BY_EDIT.includes(verb))
        ? asEdited(written)
        : written;
      return parsed.map((command) => ({ ...command, comment, thread }));
    })
    .sort((a, b) => a.comment.at - b.comment.at);
}

export function asEdited<T extends Pick<Comment, 'at' | 'editedAt'>>(post: T): T {
  return { ...post, at: Math.max(post.at, post.editedAt ?? 0) };
}

export function lastCommandAt(
  commands: readonly AuthorisedCommand[],
  ...verbs: Command['verb'][]
): number {
  return commands.findLast(({ verb }) => verbs.includes(verb))?.comment.at ?? 0;
}

/** The `pause` that no `resume` has followed. */
export function pauseOf(commands: readonly AuthorisedCommand[]): AuthorisedCommand | undefined {
  const last = commands.findLast(({ verb }) => ['pause', 'resume'].includes(verb));
  return last?.verb === 'pause' ? last : undefined;
}

export function idOf(command: AuthorisedCommand): string | null {
  return 'id' in command ? command.id : null;
}

export function textOf(command: AuthorisedCommand): string {
  return 'text' in command ? command.text : '';
}

/** The newest of these commands. Within one comment, one that gives an id beats one that does not. */
export function decisiveCommand(
  commands: readonly AuthorisedCommand[],
): AuthorisedCommand | undefined {
  const last = commands.at(-1);
  return commands.findLast((command) => command.comment === last?.comment && idOf(command)) ?? last;
}

/** The text of a `fix`, joined with that of other `fix` commands in its comment for the same thing. */
export function guidanceOf(
  commands: readonly AuthorisedCommand[],
  command: AuthorisedCommand,
): string {
  return commands
    .filter(({ comment, verb }) => comment === command.comment && verb === 'fix')
    .filter((one) => [null, idOf(command)].includes(idOf(one)))
    .map(textOf)
    .filter(Boolean)
    .join('\n');
}
