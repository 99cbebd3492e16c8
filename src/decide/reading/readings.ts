import type { Reading } from '../../model/reading.js';
import type { PrRecord } from '../../model/record.js';
import { withoutSection } from '../../posts/description-section.js';
import { digest } from '../../text/digest.js';
import { oncePerObject } from '../core/once.js';

interface Post {
  readonly id: string;
  readonly body: string;
}

/** An edit makes it another post. Our own section of the description is no edit. */
export function keyOf({ id, body }: Post): string {
  return digest([id, withoutSection(body).trim()], 12);
}

const byPost = oncePerObject(
  (readings: PrRecord['readings']) => new Map(readings.map((one) => [one.post, one])),
);

export function readingOf(
  { record: { readings } }: { record: PrRecord },
  post: Post,
): Reading | undefined {
  return readings.length > 0 ? byPost(readings).get(keyOf(post)) : undefined;
}

export function isHarmless(ctx: { record: PrRecord }, post: Post): boolean {
  return readingOf(ctx, post)?.as === 'harmless';
}
