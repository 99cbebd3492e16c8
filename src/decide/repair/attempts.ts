import type { Tried } from '../../model/record.js';
import type { Commit } from '../../model/snapshot.js';
import { hasOurTrailer, MERGE_SUBJECT } from '../../posts/trailer.js';
import type { RuleContext } from '../core/context.js';

export function attemptsAt({ record }: RuleContext, causes: readonly string[]): Tried[] {
  return record.tries.filter((tried) => tried.causes.some((cause) => causes.includes(cause)));
}

/** The most attempts that one of these causes has used up since a time. */
export function attemptsSpent(
  { record }: RuleContext,
  causes: readonly string[],
  since: number,
): number {
  return Math.max(
    0,
    ...causes.map((cause) => record.spent[cause]?.filter((at) => at >= since).length ?? 0),
  );
}

/** Whether a try still says what would happen on this head. Our own pushes do not unstick the agent. */
export function stillHolds({ snapshot }: RuleContext, { head, result }: Tried): boolean {
  if (head === snapshot.head.sha) return true;
  const index = snapshot.commits.findIndex(({ sha }) => sha === head);
  const since = snapshot.commits.slice(index + 1);
  return (
    result === 'stuck' &&
    index >= 0 &&
    since.every((commit) => hasOurTrailer(commit) && !commit.message.startsWith(MERGE_SUBJECT))
  );
}

/**
 * Fixes that each bring a new failure never reach `max-fix-attempts`. This ends that loop too, at
 * as many rounds in a row as the two limits allow together.
 */
export function isRunaway(ctx: RuleContext, since: number): boolean {
  const { commits } = ctx.snapshot;
  // The first fix of a streak was made on the last commit that a person wrote.
  const heads = commits.slice(-sinceLastPerson(commits).length - 1);
  const rounds = heads.filter(({ sha }) => (ctx.record.fixedHeads[sha] ?? -1) >= since).length;
  return rounds >= ctx.settings['max-fix-attempts'] + ctx.settings['max-review-rounds'];
}

/** The commits after the last one that a person wrote. A merge of the base is nobody's work. */
export function sinceLastPerson(commits: readonly Commit[]): readonly Commit[] {
  const isPersons = (commit: Commit) =>
    !commit.byCloudAgent && !commit.message.startsWith('Merge ') && !hasOurTrailer(commit);
  return commits.slice(commits.findLastIndex(isPersons) + 1);
}
