import type { Finding } from '../../model/finding.js';
import type { Look } from '../../model/look.js';
import type { RuleContext } from '../core/context.js';
import { ownCommentsOf } from '../core/own-comments.js';
import { effectKey } from '../core/verdicts.js';
import { recordOf } from '../core/witness.js';
import { endingsOf } from './conversation.js';
import { resolution } from './endings.js';

const MAX_REMEMBERED = 100;

/** For an open thread that was once resolved, the time of its last comment before that. */
export function resolvedAfter(ctx: RuleContext, finding: Finding): number | undefined {
  const remembered = ctx.record.look?.resolved?.[finding.source];
  const [resolve] = resolution(ctx, finding);
  const endedAt = endingsOf(ctx, finding).at(-1)?.comment.at;
  if (!resolve || endedAt === undefined) return remembered;
  const write = recordOf(ctx, resolve);
  const wasResolved =
    (write?.outcome === 'done' && write.at >= endedAt) ||
    mayHaveBeenResolved(ctx, finding, endedAt);
  return wasResolved ? Math.max(endedAt, remembered ?? 0) : remembered;
}

/**
 * A run that replied and then died may have resolved the thread too. Resolving it again could merge
 * the PR over a person who has reopened it, so with `merge` set the doubt counts as a reopening.
 */
function mayHaveBeenResolved(ctx: RuleContext, finding: Finding, repliedAt: number): boolean {
  const status = ownCommentsOf(ctx, 'status')[0]?.comment;
  const reportedAt = status?.editedAt ?? status?.at ?? -1;
  const key = effectKey('reply', [finding.source, endingsOf(ctx, finding).length - 1]);
  const isRecorded = ctx.record.writes.some((entry) => entry.key === key);
  return ctx.settings.merge !== 'never' && !isRecorded && reportedAt < repliedAt;
}

export function resolvedSoFar(ctx: RuleContext): Look['resolved'] {
  const entries = ctx.findings.flatMap((finding) => {
    const { thread, source } = finding;
    const at = thread?.resolved ? thread.comments.at(-1)?.at : resolvedAfter(ctx, finding);
    return at === undefined ? [] : [[source, at] as const];
  });
  const newest = entries.sort(([, a], [, b]) => a - b).slice(-MAX_REMEMBERED);
  return newest.length > 0 ? Object.fromEntries(newest) : undefined;
}
