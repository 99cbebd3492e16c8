import { nameOf } from '../../model/actor.js';
import type { Effect, Write } from '../../model/effect.js';
import type { Answer, Details, Gate, GateName, Topic, Verdict } from '../../model/gate.js';
import { AT_ONCE } from '../../model/look.js';
import type { Need } from '../../model/need.js';
import { digest, shortId } from '../../text/digest.js';
import { acceptanceOf, type Occurrence, shownSince } from './acceptance.js';
import type { RuleContext, Sources } from './context.js';

export interface Ask extends Details {
  readonly topic: Topic;
  readonly reason: string;
  readonly ask: string;
  readonly answers: readonly Answer[];
  /** A finding passes its own id. Other questions derive theirs from the topic. */
  readonly id?: string;
  readonly mention?: boolean;
  /** The question keeps its id when the head changes, so it is asked only once. */
  readonly everyHead?: boolean;
  /** What it is about, where that can outlast a push. */
  readonly cause?: unknown;
  readonly whoseMove?: string;
  /** The occurrences that it is about, where the same topic can come up again on one head. */
  readonly shows?: readonly Occurrence[];
}

export function passed(reason: string, details: Details = {}): Verdict {
  return { ...details, verdict: 'passed', reason };
}

export function waiting(whoseMove: string | null, reason: string, details: Details = {}): Verdict {
  return { ...details, verdict: 'waiting', whoseMove, reason };
}

/** A wait that the very next run ends. */
export function leftForNextRun(reason: string, details: Details = {}): Verdict {
  return waiting(null, reason, { ...details, until: AT_ONCE });
}

export function actionable(
  reason: string,
  effects: readonly Effect[],
  details: Details = {},
): Verdict {
  return { ...details, verdict: 'actionable', reason, effects };
}

/** The verdict while a need is unmet. Pass `need` if meeting it runs a command or a model. */
export function unknown(reason: string, details: Details = {}, need?: Need): Verdict {
  return { ...details, verdict: 'unknown', reason, need };
}

/** A question, or a pass once a writer has accepted all that it shows. */
export function ask(ctx: RuleContext, asking: Ask): Verdict {
  const { ask, answers, mention = true, everyHead = false, whoseMove = 'author', reason } = asking;
  const id = asking.id ?? (everyHead ? shortId('q', asking.topic) : questionId(ctx, asking.topic));
  const shows = (asking.shows ?? []).map((thing) => shownSince(ctx, id, thing));
  const cause = asking.cause === undefined ? undefined : digest(asking.cause, 8);
  const question = { id, ask, answers, mention, everyHead, cause, shows };
  const acceptance = answers.includes('accept') ? acceptanceOf(ctx, question) : undefined;
  if (acceptance) {
    const { subject, link } = asking;
    const accepted = `${reason} Accepted by ${nameOf(acceptance.comment.author)}.`;
    return { subject, link, verdict: 'passed', reason: accepted, accepted: question };
  }
  const { patch, quotes, until, watch, blocks } = asking;
  return {
    ...about(asking),
    patch,
    quotes,
    until,
    watch,
    blocks,
    verdict: 'needs-human',
    reason,
    whoseMove,
    question,
  };
}

/** A pass if the question was accepted. Rules check this first, so as not to redo accepted work. */
export function ifAccepted(ctx: RuleContext, asking: Ask): Verdict | undefined {
  const verdict = ask(ctx, asking);
  return verdict.verdict === 'passed' ? verdict : undefined;
}

/** The id includes the head, so an answer never applies to code that its writer has not seen. */
export function questionId({ snapshot }: Sources, topic: Topic, head = snapshot.head.sha): string {
  return shortId('q', [topic, head]);
}

/** Copies the details that say what a verdict is about, for a verdict that replaces it. */
export function about(details: Details): Details {
  const { subject, link, concern, finding, evidence, inFull, since, commandedAt, unfixable } =
    details;
  return { subject, link, concern, finding, evidence, inFull, since, commandedAt, unfixable };
}

/** Waits for whoever another gate waits for. */
export function waitingLike(gate: Gate, reason: string, details: Details): Verdict {
  return waiting('whoseMove' in gate ? gate.whoseMove : null, reason, details);
}

/** A wait that ends in a question. */
export function waitThenAsk(
  ctx: RuleContext,
  wait: { readonly whoseMove: string; readonly reason: string; readonly until: number },
  overdue: Ask,
): Verdict {
  if (ctx.snapshot.now >= wait.until) return ask(ctx, overdue);
  const { watch, blocks } = overdue;
  return waiting(wait.whoseMove, wait.reason, {
    ...about(overdue),
    watch,
    blocks,
    until: wait.until,
  });
}

/** `identity` forms the key by which a later run recognises the same write. */
export function effect(
  ctx: Pick<Sources, 'snapshot'>,
  summary: string,
  write: Write,
  identity: unknown,
): Effect {
  return { write, summary, key: effectKey(write.kind, identity), head: ctx.snapshot.head.sha };
}

export function effectKey(kind: Write['kind'], identity: unknown): string {
  return `${kind}:${digest(identity)}`;
}

/** Whether the gates of these names pass or, with no name, all do. */
export function allPass(gates: readonly Gate[], ...names: GateName[]): boolean {
  const named = names.length === 0 ? gates : gates.filter(({ name }) => names.includes(name));
  return named.every(({ verdict }) => verdict === 'passed');
}

export function isRedCi({ concern, verdict }: Gate): boolean {
  return concern === 'red-ci' && verdict !== 'passed';
}

/** Whether babysit-pr has yet to do or find out something for this gate. */
export function isOurMove(gate: Verdict): boolean {
  return gate.verdict === 'actionable' || gate.verdict === 'unknown' || gate.until === AT_ONCE;
}
