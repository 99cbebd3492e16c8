import type { Gate, Question } from '../../model/gate.js';
import type { Look } from '../../model/look.js';
import { digest } from '../../text/digest.js';
import { idOf } from './commands.js';
import type { AuthorisedCommand, RuleContext } from './context.js';

const MAX_REMEMBERED = 60;

/** One thing that a question shows, such as one failure of a job. */
export interface Occurrence {
  /** Distinguishes this occurrence from a later one, such as the job's next failure. */
  readonly what: unknown;
  /** When it arose. An `accept` from before then does not cover it. */
  readonly since: number;
}

function shownBefore({ record: { look }, snapshot }: RuleContext): NonNullable<Look['shown']> {
  return (look?.head === snapshot.head.sha ? look.shown : undefined) ?? [];
}

/** If this id showed something else before, the occurrence dates from now, so no older `accept` covers it. */
export function shownSince(
  ctx: RuleContext,
  id: string,
  { what, since }: Occurrence,
): Question['shows'][number] {
  const of = digest(what, 6);
  const before = shownBefore(ctx).filter((shown) => shown.id === id);
  const at = before.find((shown) => shown.of === of)?.at;
  return { of, at: at ?? (before.length > 0 ? ctx.snapshot.now : since) };
}

/** The last command that names a question wins, so a later `fix` cancels an `accept`. */
export function acceptanceOf(
  { commands }: RuleContext,
  { id, shows }: Question,
): AuthorisedCommand | undefined {
  const last = commands.findLast(
    (command) => idOf(command) === id && ['accept', 'fix'].includes(command.verb),
  );
  return last?.verb === 'accept' && shows.every(({ at }) => last.comment.at >= at)
    ? last
    : undefined;
}

export function questionOf(gate: Gate): Question | undefined {
  return gate.verdict === 'needs-human'
    ? gate.question
    : gate.verdict === 'passed'
      ? gate.accepted
      : undefined;
}

/** What the next look remembers. A question that has gone may come back, so nothing of this head is dropped. */
export function shownSoFar(ctx: RuleContext, gates: readonly Gate[]): Look['shown'] {
  const now = gates
    .flatMap((gate) => questionOf(gate) ?? [])
    .flatMap(({ id, shows }) => shows.map((shown) => ({ id, ...shown })));
  const all = new Map([...shownBefore(ctx), ...now].map((shown) => [shown.id + shown.of, shown]));
  return all.size > 0 ? [...all.values()].slice(-MAX_REMEMBERED) : undefined;
}
