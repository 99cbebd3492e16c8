import { z } from 'zod';
import type { Entry } from '../model/entry.js';
import { lookSchema } from '../model/look.js';
import type { Reading } from '../model/reading.js';
import { type PrRecord, recordSchema } from '../model/record.js';
import type { Comment } from '../model/snapshot.js';
import { reviewBotOf } from '../posts/bots/bots.js';
import { withoutCommands } from '../posts/command.js';
import { saysHold } from '../posts/hold.js';
import { parseMarker } from '../posts/marker.js';
import { keyOf } from '../posts/post-key.js';
import { findingId } from '../text/digest.js';

/** What format 1 stored beside the look. */
const formatOneSchema = lookSchema.extend({
  attempts: z.record(z.string(), z.int().min(0).max(1000)),
  spending: z.unknown(),
  held: z.unknown().optional(),
  lastFix: z.unknown().optional(),
  deadEnds: z.array(z.looseObject({})),
  obstacles: z.array(z.looseObject({})).default([]),
  done: z.array(z.looseObject({ summary: z.string() })),
});

/** When a receipt was written, and what people had posted on the PR. */
export interface Circumstances {
  readonly at: number;
  readonly posts: readonly Pick<Comment, 'id' | 'body' | 'author' | 'at' | 'editedAt'>[];
}

/** The record in a receipt of any format. Null if it is damaged. */
export function openReceipt(receipt: unknown, circumstances: Circumstances): PrRecord | null {
  const old = formatOneSchema.safeParse(receipt).data;
  return recordSchema.safeParse(old ? fromFormatOne(old, circumstances) : receipt).data ?? null;
}

function fromFormatOne(
  old: z.infer<typeof formatOneSchema>,
  { at, posts }: Circumstances,
): unknown {
  const { head, spending, held, lastFix } = old;
  return {
    format: 2,
    // GitHub's clock counts whole seconds, and the receipt had counted every event of that second.
    seq: at + 999,
    look: old,
    spending,
    held,
    lastFix,
    // Its counts were those since the last command.
    spent: Object.fromEntries(
      Object.entries(old.attempts).map(([cause, amount]) => [
        cause,
        Array<number>(amount).fill(old.lastCommandAt),
      ]),
    ),
    tries: old.deadEnds.map((one) => ({ ...one, type: 'attempt', head, causes: [] })),
    obstacles: old.obstacles.map((one) => ({ ...one, type: 'obstacle', head })),
    // It kept no kinds and keys. A comment without a key is listed, and no rule takes it for a write of its own.
    writes: old.done.map((one) => ({
      ...one,
      type: 'effect',
      head,
      kind: 'comment',
      key: '',
      outcome: 'done',
    })),
    renamed: renamedPosts(posts),
    readings: old.standing.status === 'ready' ? answeredProse({ at, posts }) : [],
  };
}

/** Format 1 took a list in a bot's prose for findings. On a PR that was ready it had answered them all. */
function answeredProse({ at, posts }: Circumstances): Reading[] {
  const answeredAt = Math.max(
    ...posts.flatMap((post) =>
      post.at <= at && parseMarker(post.body)?.kind === 'ending' ? post.at : [],
    ),
  );
  return posts
    .filter((post) => reviewBotOf(post.author) && (post.editedAt ?? post.at) <= answeredAt)
    .map((post) => ({ post: keyOf(post), at, as: 'harmless', points: [] }));
}

/** Format 1 took more wordings for "do not merge", and a post's id depends on whether it says that. */
function renamedPosts(posts: Circumstances['posts']): Record<string, string> {
  const mentioned = new Set(
    posts.flatMap(({ body }) => body.toLowerCase().match(/f-[\da-f]{6}/g) ?? []),
  );
  return Object.fromEntries(
    posts.flatMap(({ id, body }) => {
      const [asHold, asRemark] = [
        findingId(`hold ${id}`, body),
        findingId(`remark ${id}`, withoutCommands(body)),
      ];
      const [before, now] = saysHold(body) ? [asRemark, asHold] : [asHold, asRemark];
      return mentioned.has(before) ? [[before, now] as const] : [];
    }),
  );
}

/** A journal's entries of any format, as events. Format 1 did not number them, and at first knew a spent quota only by its words. */
export function asEvents(entries: readonly Entry[]): Entry[] {
  let last = 0;
  return entries.map((entry) => {
    last = entry.seq ?? Math.max(entry.at, last + 1);
    const isQuota = entry.type === 'effect' && entry.detail === "Copilot's quota is spent.";
    return { ...entry, seq: last, ...(isQuota && { cause: 'quota' as const }) };
  });
}
