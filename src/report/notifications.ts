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

export function takeoverComment({ isDependabot }: { isDependabot: boolean }): string {
  return withMarker(
    { kind: 'takeover' },
    isDependabot
      ? "A fix is now on this branch, so Dependabot will no longer rebase or update it. CI on the fix runs with the repository's secrets, which it does not get on Dependabot's own commits."
      : 'A fix is now on this branch, so Renovate will no longer rebase, update or automerge it.',
  );
}
