import type { Look } from '../../model/look.js';
import type { AuthorisedCommand, RuleContext } from '../core/context.js';
import { ownCommentsOf } from '../core/own-comments.js';
import { wasForcePushedSince } from '../core/witness.js';

export function willMerge({
  settings,
  consent,
}: Pick<RuleContext, 'settings' | 'consent'>): boolean {
  return settings.merge !== 'never' && consent.merge;
}

/** The `/babysit merge` commands that count. One that was turned down does not come to life later. */
export function goAheadsOf(
  ctx: Pick<RuleContext, 'commands' | 'ownComments' | 'settings' | 'consent'>,
): AuthorisedCommand[] {
  const refused = ownCommentsOf(ctx, 'answer').flatMap(({ marker }) =>
    marker.mergeStands ? [] : marker.comment,
  );
  return ctx.commands.filter(
    ({ verb, comment }) => verb === 'merge' && willMerge(ctx) && !refused.includes(comment.id),
  );
}

/** The last go-ahead, and the head that it was given on. A head that came after it is never taken for that. */
export function goAheadSoFar(ctx: RuleContext): Look['goAhead'] {
  const {
    snapshot,
    record: { look },
    headSince,
  } = ctx;
  const given = goAheadsOf(ctx).map(({ comment }) => comment.at);
  const last = given.at(-1) ?? 0;
  if (last > headSince && !wasForcePushedSince(ctx, last - 1) && look?.goAhead?.at !== last) {
    return { at: last, head: snapshot.head.sha };
  }
  return look?.goAhead && given.includes(look.goAhead.at) ? look.goAhead : undefined;
}
