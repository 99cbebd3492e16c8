import type { Entry, EntryOf, Fact } from '../../model/entry.js';
import {
  isKept,
  keptAnswerSchemas,
  NEEDS,
  type Answers,
  type KeptKind,
  type Need,
} from '../../model/need.js';
import type { Receipt } from '../../model/look.js';
import type { Settings } from '../../model/settings.js';
import { digest } from '../../text/digest.js';

/** The journal as one mode sees it, with the answers to every need met so far. */
export interface Memory {
  readonly run: string;
  readonly entries: readonly Entry[];
  readonly answers: ReadonlyMap<string, unknown>;
  /** Set when the journal has not been opened. Such a decision can only show that there is nothing to do. */
  readonly unopened?: true;
}

/** These are kept apart by mode, so that a write that shadow mode skipped never counts as made. */
const PER_MODE: readonly Fact['type'][] = ['attempt', 'held', 'obstacle', 'effect', 'receipt'];

export function recall(from: {
  readonly run: string;
  readonly shadow: boolean;
  readonly entries: readonly Entry[];
  readonly liveAnswers: ReadonlyMap<string, unknown>;
}): Memory {
  const entries = from.entries.filter(
    (entry) => !PER_MODE.includes(entry.type) || entry.shadow === from.shadow,
  );
  const kept = entries.flatMap((entry) =>
    entry.type === 'learned' ? [[entry.key, entry.answer] as const] : [],
  );
  return { run: from.run, entries, answers: new Map([...kept, ...from.liveAnswers]) };
}

/** What a run knows before it opens the journal: the answers that the last receipt carries. */
export function withoutJournal(
  run: string,
  last: Receipt | null,
  liveAnswers: ReadonlyMap<string, unknown>,
): Memory {
  const carried = Object.entries(last?.answers ?? {}).filter(isCarried);
  return { run, entries: [], answers: new Map([...carried, ...liveAnswers]), unopened: true };
}

const MAX_CARRIED_CHARACTERS = 3000;

/** Of the answers that a decision used, those for its receipt. If they are many, the journal is the better place. */
export function answersToCarry(used: ReadonlyMap<string, unknown>): Receipt['answers'] {
  const carried = [...used].filter(isCarried);
  const fits = carried.length > 0 && JSON.stringify(carried).length <= MAX_CARRIED_CHARACTERS;
  return fits ? Object.fromEntries(carried) : undefined;
}

function isCarried([key, answer]: [string, unknown]): boolean {
  const [kind = ''] = key.split(':');
  return (
    isKept(kind) &&
    NEEDS[kind].carried === true &&
    keptAnswerSchemas[kind].safeParse(answer).success
  );
}

export function needKey({ kind, args }: Need): string {
  return `${kind}:${digest(args)}`;
}

export function entriesOf<T extends Fact['type']>(
  memory: Pick<Memory, 'entries'>,
  type: T,
): EntryOf<T>[] {
  return memory.entries.filter((entry): entry is Entry & EntryOf<T> => entry.type === type);
}

/** Every answer of one kind, oldest first. The journal checked their shape when it was read. */
export function answersOf<K extends KeptKind>(memory: Memory, kind: K): Answers[K][] {
  return entriesOf(memory, 'learned')
    .filter((entry) => entry.kind === kind)
    .map((entry) => entry.answer as Answers[K]);
}

/** The settings that decide whether a repair can succeed. */
export function toolingOf(settings: Settings): string {
  const { agent, sandbox } = settings;
  const commands = (['setup', 'fix', 'verify', 'agent'] as const).map(
    (name) => settings[`${name}-command`],
  );
  const { 'agent-model': model, 'pass-env': passEnv, 'protected-paths': paths } = settings;
  return digest([agent, sandbox, commands, model, passEnv, paths]);
}
