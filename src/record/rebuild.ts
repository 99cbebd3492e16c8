import type { Entry } from '../model/entry.js';
import type { PrRecord } from '../model/record.js';
import type { Commit } from '../model/snapshot.js';
import { parseTrailers } from '../posts/trailer.js';
import { EMPTY_RECORD, fold } from './fold.js';

/** What outlasts a lost record: the journal, our commits and our requests to the cloud agent. */
export interface Witnesses {
  readonly events: readonly Entry[];
  readonly commits: readonly Commit[];
  readonly cloudRequests: readonly {
    at: number;
    head: string;
    items: readonly { causes: readonly string[] }[];
  }[];
}

/** Brings a stored record up to date. Any source can be lost, so each cause keeps the highest count that one shows. */
export function rebuild(
  stored: PrRecord | null,
  { events, commits, cloudRequests }: Witnesses,
): PrRecord {
  const journaled = events.reduce(fold, EMPTY_RECORD);
  const record = stored ? events.reduce(fold, stored) : journaled;
  // Whoever makes a commit chooses its date, so a commit counts as older than any command.
  const ownCommits = commits
    .map(({ message }, index) => ({
      at: 0,
      head: commits[index - 1]?.sha ?? '',
      items: parseTrailers(message),
    }))
    .filter(({ items }) => items.length > 0);

  const spent = new Map(Object.entries(record.spent));
  for (const seen of [journaled.spent, timesByCause(ownCommits), timesByCause(cloudRequests)]) {
    for (const [cause, times] of Object.entries(seen)) {
      spent.set(cause, highest(spent.get(cause) ?? [], times));
    }
  }
  const rounds = [...ownCommits, ...cloudRequests].map(({ head, at }) => [head, at] as const);
  return {
    ...record,
    spent: Object.fromEntries(spent),
    fixedHeads: { ...Object.fromEntries(rounds), ...record.fixedHeads },
  };
}

/** Attempts are counted since a command. Since any time, this has as many as the list that has more. */
function highest(ours: readonly number[], theirs: readonly number[]): number[] {
  const newestFirst = (times: readonly number[]) => times.toSorted((a, b) => b - a);
  const [a, b] = [newestFirst(ours), newestFirst(theirs)];
  const length = Math.max(a.length, b.length);
  return Array.from({ length }, (_, index) => Math.max(a[index] ?? 0, b[index] ?? 0)).reverse();
}

function timesByCause(rounds: Witnesses['cloudRequests']): Record<string, number[]> {
  const times = new Map<string, number[]>();
  for (const { at, items } of rounds) {
    for (const cause of new Set(items.flatMap(({ causes }) => causes))) {
      times.set(cause, [...(times.get(cause) ?? []), at]);
    }
  }
  return Object.fromEntries(times);
}
