import { withMarker } from '../posts/marker.js';
import { short } from '../text/words.js';
import { inline } from './markdown.js';

export function readyComment(login: string, head: string, next: string): string {
  return withMarker(
    { kind: 'ready', head },
    `@${login}, this PR is ready at ${short(head)}. ${inline(next)}`.trim(),
  );
}

/** Each reviewer is a login or `owner/team`, as GitHub gave it. */
export function reminderComment(reviewers: string[]): string {
  const names = reviewers.map((name) => `@${name}`).join(', ');
  return withMarker(
    { kind: 'reminder', reviewers },
    `${names}, this PR has waited two business days for your review.`,
  );
}
