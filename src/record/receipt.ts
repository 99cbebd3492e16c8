import { hasTrait, STATUS_KEY } from '../model/effect.js';
import type { PrRecord, Receipt, Tried, Written } from '../model/record.js';
import { oneLine } from '../text/words.js';

const MOST = {
  causes: 100,
  deadEnds: 12,
  obstacles: 8,
  writes: 10,
  jobs: 6,
  pushes: 12,
  heldCharacters: 8000,
  readings: 100,
  text: 300,
};

/** The writes that the status comment lists. */
export function writesToTell({ writes }: PrRecord): Written[] {
  return writes
    .filter(({ outcome }) => outcome === 'done' || outcome === 'shadowed')
    .filter((write) => hasTrait(write, 'worthTelling') && !write.key.startsWith(STATUS_KEY))
    .slice(-MOST.writes);
}

/**
 * The part of a record that the status comment stores: the counts, and what keeps a failure from being
 * tried again. It is the same whether or not the journal has been folded in, so that an idle run need not open that.
 */
export function receiptOf(record: PrRecord, textLength = MOST.text): Receipt {
  const { format, seq, look, spending, lastFix, renamed } = record;
  const lastTries = new Map(record.tries.map((tried) => [`${tried.item} ${tried.tool}`, tried]));
  const isDeadEnd = ({ result }: Tried) =>
    ['rejected', 'stuck', 'out-of-bounds', 'held'].includes(result);
  return {
    format,
    seq,
    look,
    spending,
    lastFix,
    renamed,
    spent: Object.fromEntries(
      Object.entries(record.spent)
        .sort(
          ([a, ours], [b, theirs]) => Math.max(...ours) - Math.max(...theirs) || (a < b ? -1 : 1),
        )
        .slice(-MOST.causes),
    ),
    tries: record.tries
      .filter((tried) => lastTries.get(`${tried.item} ${tried.tool}`) === tried && isDeadEnd(tried))
      .slice(-MOST.deadEnds)
      .map(({ type, at, head, item, causes, tool, result, reason, tooling }) => ({
        type,
        at,
        head,
        item,
        causes,
        tool,
        result,
        tooling,
        reason: oneLine(reason, textLength),
      })),
    obstacles: record.obstacles
      .filter(({ head, what }) => head === look?.head || what === 'fix')
      .slice(-MOST.obstacles)
      .map(({ type, at, head, what, reason, tooling }) => ({
        type,
        at,
        head,
        what,
        tooling,
        reason: oneLine(reason, textLength),
      })),
    writes: writesToTell(record).map(({ type, at, head, kind, key, summary, link, outcome }) => ({
      type,
      at,
      head,
      kind,
      key,
      link,
      outcome,
      summary: oneLine(summary, 120),
    })),
    readings: record.readings.slice(-MOST.readings),
    jobs: record.jobs.slice(-MOST.jobs),
    pushes: record.pushes.slice(-MOST.pushes),
    held: record.held
      .filter(({ repair }) => repair.head === look?.head)
      .filter((_, index, all) => JSON.stringify(all.slice(index)).length <= MOST.heldCharacters),
  };
}

/** Ever smaller receipts, for a comment that is too long. The texts go first, and the counts never do. */
export function receiptsOf(record: PrRecord): Receipt[] {
  const look = record.look && { ...record.look, answers: undefined };
  const brief = { ...receiptOf(record, 30), look, held: [], writes: [] };
  const bare = {
    ...brief,
    look: look && { ...look, watch: look.watch.slice(0, 20), settings: undefined },
    lastFix: undefined,
    tries: [],
    readings: [],
  };
  return [receiptOf(record), brief, bare];
}
