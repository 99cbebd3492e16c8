import type { Reading } from '../../model/reading.js';
import type { PrRecord } from '../../model/record.js';
import { keyOf } from '../../posts/post-key.js';
import { oncePerObject } from '../core/once.js';

interface Post {
  readonly id: string;
  readonly body: string;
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
