import type { Statement } from '../../../model/statement.js';
import { wordsOf } from './finding-words.js';
import { markupOf } from './markup.js';

/** In this order, since "skipped: limit reached" is no skip, and "too many files" is no quota. */
const NOTICES: readonly (readonly [Statement['state'], RegExp])[] = [
  [
    'ended',
    /\b(?:has been|was|is now) (?:sunset|discontinued|shut down)|\bactivity has (?:\w+ )?ceased/i,
  ],
  ['skipped', /\btoo (?:many files|large|big)\b|\bfile limit\b|\blarger than the review limit/i],
  [
    'quota',
    /\brate[- ]limited\b|\b(?:reached|exceeded|hit|used|exhausted|out of|insufficient|no more)\b[^.]{0,60}\b(?:limits?|quota|credits?|budget|cap)\b|\b(?:limits?|quota|credits?|budget|cap)\b[^.]{0,30}\b(?:reached|exceeded|exhausted|spent|used up|too low)\b|\b(?:trial|subscription) (?:has )?(?:ended|expired)/i,
  ],
  [
    'failed',
    /\bsomething went wrong|\b(?:encountered|ran into|hit) an? (?:\w+ )?error|\berror occurred|\b(?:review|run|analysis|bugbot) (?:has )?(?:failed|timed out|errored)|\b(?:failed to|unable to|could not|couldn['’]t) (?:run|review|fetch|start|complete|generate|create|clone)|^to use \w+ here/i,
  ],
  [
    'skipped',
    /^\W*skipp(?:ed|ing)\b|\breviews? (?:was |is |are )?(?:skipped|paused|declined|disabled)|\bno reviewable\b/i,
  ],
];

export function noticeIn(sentence: string): Statement | null {
  const state = NOTICES.find(([, pattern]) => pattern.test(sentence))?.[0];
  return state ? { state, cause: sentence } : null;
}

/** A post's first two lines of text, as one plain line. */
export function openingOf(body: string): string {
  const lines = wordsOf(body)
    .text.split('\n')
    .map((line) =>
      line
        .replace(/^[>#\s]*(?:\[!\w+\])?/, '')
        .replaceAll('**', '')
        .trim(),
    );
  const [first = '', second] = lines.filter(Boolean);
  const joined = second ? `${first}${/\w$/.test(first) ? '.' : ''} ${second}` : first;
  return joined.slice(0, 400);
}

/** Why there is no review. A notice is short and comes first, unlike a limit that a review discusses. */
export function noticeOf(body: string): Statement | null {
  if (wordsOf(body).text.length > 1000) return null;
  const notice = noticeIn(markupOf(openingOf(body)).prose);
  return notice && { ...notice, cause: openingOf(body) };
}

/** The commit that the pattern's last match captures, to spread into a statement. */
export function commitIn(text: string, pattern: RegExp): { commit?: string } {
  const commit = [...text.matchAll(pattern)].at(-1)?.[1];
  return commit ? { commit } : {};
}

/** A review in words that are not recognised. An empty one only carries replies or threads. */
export function unread({ where, text }: { where: string; text: string }): Statement | null {
  return where === 'review' && text.trim() !== '' ? { state: 'unknown' } : null;
}
