import { answersTo } from '../model/actor.js';
import type { Marker } from '../model/marker.js';
import type { Comment, Snapshot, Thread } from '../model/snapshot.js';
import { parseMarker } from '../parse/marker.js';
import type { Sources } from './situation.js';

/** A comment that babysit-pr wrote. */
export interface Mark<K extends Marker['kind'] = Marker['kind']> {
  readonly marker: Extract<Marker, { kind: K }>;
  readonly comment: Comment;
}

export function allComments(snapshot: Snapshot): { comment: Comment; thread: Thread | null }[] {
  return [
    ...snapshot.comments.map((comment) => ({ comment, thread: null })),
    ...snapshot.threads.flatMap((thread) =>
      thread.comments.map((comment) => ({ comment, thread })),
    ),
  ].sort((a, b) => a.comment.at - b.comment.at);
}

export function isByWriter({ know }: Sources, { author, id }: Comment): boolean {
  return !author.bot && know('permission', { login: author.login, text: id }) === true;
}

export function readMarks(sources: Sources): Mark[] {
  return allComments(sources.snapshot).flatMap(({ comment }) => {
    const marker = parseMarker(comment.body);
    return marker && mayMark(sources, comment) ? [{ marker, comment }] : [];
  });
}

function mayMark(sources: Sources, comment: Comment): boolean {
  // Copilot's words are a model's, which the PR's own text can steer.
  if (comment.author.bot) return !answersTo(comment.author, 'copilot');
  return comment.ours || isByWriter(sources, comment);
}

export function marksOf<K extends Marker['kind']>(marks: readonly Mark[], kind: K): Mark<K>[] {
  return marks.filter((mark): mark is Mark & Mark<K> => mark.marker.kind === kind);
}
