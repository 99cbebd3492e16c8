import type { Effect, Write } from '../model/effect.js';
import type { Answer, Gate, GateName, Grounds, Verdict } from '../model/gate.js';
import { digest, shortId } from '../parse/digest.js';
import type { Inputs } from './situation.js';

export interface Ask extends Grounds {
  readonly topic: string;
  readonly reason: string;
  readonly ask: string;
  readonly answers: readonly Answer[];
  /** A finding's own id. Any other question's follows from its topic. */
  readonly id?: string;
  readonly mention?: boolean;
  /** It is one and the same question on every head, and cannot be accepted. */
  readonly everyHead?: boolean;
  readonly turn?: string;
}

export function passed(reason: string, grounds: Grounds = {}): Verdict {
  return { ...grounds, verdict: 'passed', reason };
}

export function waiting(turn: string, reason: string, grounds: Grounds = {}): Verdict {
  return { ...grounds, verdict: 'waiting', turn, reason };
}

export function act(reason: string, effects: readonly Effect[], grounds: Grounds = {}): Verdict {
  return { ...grounds, verdict: 'actionable', reason, effects };
}

/** Stands in for a verdict while a need is unmet. */
export function unknown(reason: string, grounds: Grounds = {}): Verdict {
  return act(reason, [], grounds);
}

export function ask(s: Inputs, asking: Ask): Verdict {
  const {
    topic,
    ask,
    answers,
    id,
    mention = true,
    everyHead = false,
    turn = 'author',
    ...grounds
  } = asking;
  const question = {
    id: id ?? (everyHead ? shortId('q', topic) : questionId(s, topic)),
    ask,
    answers,
    mention,
    everyHead,
  };
  return { ...grounds, verdict: 'needs-human', turn, question };
}

/** The head is part of it, so an answer can never apply to code that its giver has not seen. */
export function questionId({ snapshot }: Inputs, topic: string): string {
  return shortId('q', [topic, snapshot.head.sha]);
}

/** What a verdict is about, for another verdict on the same thing. */
export function about({ subject, link, concern, finding, evidence, since }: Grounds): Grounds {
  return { subject, link, concern, finding, evidence, since };
}

/** Waits for whoever another gate waits for. */
export function waitingWith(gate: Gate, reason: string, grounds: Grounds): Verdict {
  return waiting('turn' in gate ? gate.turn : 'babysit-pr', reason, grounds);
}

/** A wait that ends in a question. */
export function waitThenAsk(
  s: Inputs,
  wait: { readonly turn: string; readonly reason: string; readonly until: number },
  overdue: Ask,
): Verdict {
  if (s.snapshot.now >= wait.until) return ask(s, overdue);
  const { watch, holds } = overdue;
  return waiting(wait.turn, wait.reason, { ...about(overdue), watch, holds, until: wait.until });
}

/** `identity` is what makes this write the same write in another run. */
export function effect(s: Inputs, summary: string, write: Write, identity: unknown): Effect {
  return { write, summary, key: `${write.kind}:${digest(identity)}`, head: s.snapshot.head.sha };
}

/** Whether the gates of these names pass or, with no name, all do. */
export function allPass(gates: readonly Gate[], ...names: GateName[]): boolean {
  const named = names.length === 0 ? gates : gates.filter(({ name }) => names.includes(name));
  return named.every(({ verdict }) => verdict === 'passed');
}
