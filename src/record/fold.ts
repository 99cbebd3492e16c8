import { heldPatchSchema } from '../model/attempt.js';
import type { Entry, EntryOf } from '../model/entry.js';
import { type RepairJob, repairJobSchema } from '../model/job.js';
import { type Answers, workArgsSchemas } from '../model/need.js';
import type { Reading } from '../model/reading.js';
import { type PrRecord, recordSchema, type Spending, type Tried } from '../model/record.js';
import { dayOf } from '../model/time.js';
import { clip } from '../text/words.js';

export const EMPTY_RECORD = recordSchema.parse({ format: 2 });

const MAX_FIX_LINES = 8;

/** The record after one more event. An event that it has seen before changes no count. */
export function fold(record: PrRecord, event: Entry): PrRecord {
  const { at, head } = event;
  switch (event.type) {
    case 'attempt':
      return {
        ...counted(record, event, () => ({ spent: withAttempt(record, event) })),
        tries: withEvent(record.tries, event),
        lastFix: withFix(record.lastFix, event),
        pushes: withPush(record.pushes, event),
        fixedHeads:
          event.result === 'fixed' ? { ...record.fixedHeads, [head]: at } : record.fixedHeads,
        workedAt: at,
      };
    case 'model-call':
      return {
        ...counted(record, event, () => ({ spending: withCall(record.spending, event) })),
        ruledOut: [...record.ruledOut, event.ruledOut].filter(Boolean),
      };
    case 'effect':
      return { ...record, writes: withEvent(record.writes, event) };
    case 'obstacle':
      return { ...record, obstacles: withEvent(record.obstacles, event) };
    case 'held': {
      const held = heldPatchSchema.parse(event);
      const others = record.held.filter(
        ({ repair }) => repair.head !== held.repair.head || repair.tree !== held.repair.tree,
      );
      return { ...record, held: [...others, held] };
    }
    case 'job':
      return { ...record, jobs: withJob(record.jobs, event.job) };
    case 'learned':
      return withAnswer(record, event);
    case 'first-sight':
      return { ...record, firstSights: { [head]: at, ...record.firstSights } };
    case 'turn':
      return { ...record, turns: [...record.turns, { head, behind: event.behind }] };
    case 'manifest':
      return { ...record, manifest: { path: event.path, manifest: event.manifest } };
    case 'amendment':
      return { ...record, amendments: { ...record.amendments, [event.command]: event.text } };
    case 'receipt':
    case 'rebuilt':
    case 'run':
      return record;
  }
}

function counted(
  record: PrRecord,
  { at, seq = at }: Entry,
  count: () => Partial<PrRecord>,
): PrRecord {
  return seq > record.seq ? { ...record, ...count(), seq } : record;
}

function withEvent<T extends { at: number; run: string }>(list: readonly T[], event: T): T[] {
  return [...list.filter(({ at, run }) => run !== '' || at !== event.at), event].sort(
    (a, b) => a.at - b.at,
  );
}

/** A free tool uses up an attempt only when its fix was pushed and the problem came back. */
function isCharged({ tool, result }: Tried): boolean {
  return result === 'fixed' || (tool === 'agent' && ['rejected', 'stuck'].includes(result));
}

/** Items that share a cause, such as the jobs of a matrix, are tried in one call, so only the first counts. */
function withAttempt({ spent, tries }: PrRecord, attempt: Tried): PrRecord['spent'] {
  if (!isCharged(attempt)) return spent;
  const together = tries.filter(
    (one) => one.head === attempt.head && one.run === attempt.run && isCharged(one),
  );
  const causes = attempt.causes.filter(
    (cause) =>
      (together.find((one) => one.causes.includes(cause)) ?? attempt).item === attempt.item,
  );
  return {
    ...spent,
    ...Object.fromEntries(causes.map((cause) => [cause, [...(spent[cause] ?? []), attempt.at]])),
  };
}

function withFix(
  last: PrRecord['lastFix'],
  { summary, commit, head, at, shadow }: Tried,
): PrRecord['lastFix'] {
  if (summary === undefined || commit === null || shadow || at < (last?.at ?? 0)) return last;
  const lines = new Set([...(last?.commit === commit ? last.lines : []), clip(summary, 700)]);
  return { commit, onto: head, at, lines: [...lines].slice(0, MAX_FIX_LINES) };
}

function withPush(pushes: PrRecord['pushes'], { commit, head, shadow }: Tried): PrRecord['pushes'] {
  if (commit === null || shadow) return pushes;
  return [...pushes.filter((one) => one.commit !== commit), { commit, onto: head }];
}

/** A job that was closed stays closed, whichever copy of the record says so. */
function withJob(jobs: readonly RepairJob[], job: RepairJob): RepairJob[] {
  const isOpen = job.isOpen && jobs.every((one) => one.run !== job.run || one.isOpen);
  const others = jobs.filter(({ run }) => run !== job.run);
  return [...others, repairJobSchema.parse({ ...job, isOpen })].sort((a, b) => a.run - b.run);
}

function withCall(total: Spending, { at, tokens, dollars }: EntryOf<'model-call'>): Spending {
  const day = dayOf(at);
  return {
    modelCalls: total.modelCalls + 1,
    tokens: total.tokens + tokens,
    dollars: total.dollars + (dollars ?? 0),
    day,
    tokensThatDay: tokensOn(day, total) + tokens,
  };
}

export function tokensOn(day: string, spending: Spending): number {
  return spending.day === day ? spending.tokensThatDay : 0;
}

/** Most answers are only a cache. Those that took work are part of the PR's history. */
function withAnswer(record: PrRecord, { kind, answer, at }: EntryOf<'learned'>): PrRecord {
  if (!(kind in workArgsSchemas)) return record;
  return {
    ...record,
    workedAt: at,
    readings:
      kind === 'reading'
        ? withReadings(record.readings, answer as Answers['reading'])
        : record.readings,
    reviews: kind === 'review' ? [...record.reviews, answer as Answers['review']] : record.reviews,
    judgments:
      kind === 'judgment'
        ? [...record.judgments, ...(answer as Answers['judgment'])]
        : record.judgments,
  };
}

function withReadings(known: readonly Reading[], more: readonly Reading[]): Reading[] {
  const byPost = new Map([...known, ...more].map((one) => [one.post, one]));
  return [...byPost.values()].sort((a, b) => a.at - b.at || (a.post < b.post ? -1 : 1));
}
