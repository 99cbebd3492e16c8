import { type Actor, isCloudAgent } from '../../model/actor.js';
import type { Marker } from '../../model/marker.js';
import type { Comment, Snapshot, Thread } from '../../model/snapshot.js';
import { reviewBotOf } from '../../posts/bots/bots.js';
import { parseMarker } from '../../posts/marker.js';
import { type Secret, unseal } from '../../text/secrets.js';
import type { OwnComment, RuleContext, Sources } from './context.js';

export function allComments(snapshot: Snapshot): { comment: Comment; thread: Thread | null }[] {
  return [
    ...snapshot.comments.map((comment) => ({ comment, thread: null })),
    ...snapshot.threads.flatMap((thread) =>
      thread.comments.map((comment) => ({ comment, thread })),
    ),
  ].sort((a, b) => a.comment.at - b.comment.at);
}

export function isByWriter(
  { know }: Sources,
  { author, id }: Pick<Comment, 'author' | 'id'>,
): boolean {
  return !author.bot && know('permission', { login: author.login, text: id }) === true;
}

export function readOwnComments(sources: Sources, secrets: readonly Secret[]): OwnComment[] {
  return allComments(sources.snapshot).flatMap(({ comment }) => {
    const marker = unseal(parseMarker(comment.body), secrets);
    if (!marker || !(isOursByAuthor(comment) ?? isByWriter(sources, comment))) return [];
    const others = (marker.kind === 'ending' && marker.others) || [];
    return [marker, ...others].map((one) => ({ marker: one, comment }));
  });
}

/** Whether a marker by this author counts as ours. Null for a person, whose does if they are a writer. */
export function isOursByAuthor({ author, ours }: Comment): boolean | null {
  if (author.bot) return ours || !isModel(author);
  return ours || null;
}

export function ownCommentsOf<K extends Marker['kind']>(
  { ownComments }: Pick<RuleContext, 'ownComments'>,
  kind: K,
): OwnComment<K>[] {
  return ownComments.filter((own): own is OwnComment & OwnComment<K> => own.marker.kind === kind);
}

/** The PR's text could steer such a bot into writing one of our markers, so it is never trusted. */
export function isModel(author: Actor): boolean {
  return isCloudAgent(author) || reviewBotOf(author) !== undefined;
}

/** Asking costs a request, so this is only asked where the answer decides something. */
export function authorWrites({ snapshot: { pr }, know }: Sources): boolean | undefined {
  return !pr.author.bot && know('permission', { login: pr.author.login, text: pr.id });
}

/** The token's account. Any comment of ours shows it, which saves a request. */
export function viewerOf({ ownComments, know }: RuleContext): Actor | undefined {
  return ownComments.find(({ comment }) => comment.ours)?.comment.author ?? know('viewer', null);
}
