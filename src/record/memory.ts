import type { Entry, EntryOf, Fact } from '../model/entry.js';
import type { Look } from '../model/look.js';
import { isKept, keptAnswerSchemas, type Need, NEEDS } from '../model/need.js';
import type { PrRecord } from '../model/record.js';
import { digest } from '../text/digest.js';
import { isSealed, type Secret } from '../text/secrets.js';
import { asEvents, type Circumstances, openReceipt } from './migrate.js';

/** What a run has of the journal, and the answers to every need that it has met. */
export interface Memory {
  readonly run: string;
  /** Empty while the journal has not been opened. */
  readonly events: readonly Entry[];
  readonly isJournalOpen: boolean;
  readonly answers: ReadonlyMap<string, unknown>;
  /** They open the seals in what was stored. */
  readonly secrets: readonly Secret[];
}

/** These are kept apart by mode, so that a write that shadow mode skipped never counts as made. */
const PER_MODE: readonly Fact['type'][] = [
  'attempt',
  'held',
  'obstacle',
  'effect',
  'receipt',
  'rebuilt',
];

export function recall(from: {
  readonly run: string;
  readonly shadow: boolean;
  /** Null while the journal has not been opened. */
  readonly entries: readonly Entry[] | null;
  readonly liveAnswers: ReadonlyMap<string, unknown>;
  readonly secrets?: readonly Secret[];
}): Memory {
  const { run, entries, secrets = [] } = from;
  const events = asEvents(entries ?? []).filter(
    (entry) => !PER_MODE.includes(entry.type) || entry.shadow === from.shadow,
  );
  const kept = entriesOf(events, 'learned').map(({ key, answer }) => [key, answer] as const);
  return {
    run,
    events,
    secrets,
    isJournalOpen: entries !== null,
    answers: new Map([...kept, ...from.liveAnswers]),
  };
}

export function needKey({ kind, args }: Need): string {
  return `${kind}:${digest(args)}`;
}

export function entriesOf<T extends Fact['type']>(
  entries: readonly Entry[],
  type: T,
): EntryOf<T>[] {
  return entries.filter((entry): entry is Entry & EntryOf<T> => entry.type === type);
}

/** The last record that was stored in the journal. */
export function recordIn(
  events: readonly Entry[],
  posts: Circumstances['posts'] = [],
): PrRecord | null {
  const stored = events.findLast((entry) => 'receipt' in entry);
  return stored ? openReceipt(stored.receipt, { at: stored.at, posts }) : null;
}

const MAX_CARRIED_CHARACTERS = 3000;

/** The answers that are small enough for the status comment, and not private. If they are many, the journal is the better place. */
export function answersToCarry(answers: Iterable<readonly [string, unknown]>): Look['answers'] {
  const carried = [...answers].filter(([key, answer]) => {
    const [kind = ''] = key.split(':');
    return (
      isKept(kind) &&
      NEEDS[kind].carried &&
      keptAnswerSchemas[kind].safeParse(answer).success &&
      !isSealed(answer)
    );
  });
  const fits = carried.length > 0 && JSON.stringify(carried).length <= MAX_CARRIED_CHARACTERS;
  return fits ? Object.fromEntries(carried) : undefined;
}
