import type { CheckState } from '../../../model/snapshot.js';
import type { Statement } from '../../../model/statement.js';
import { noticeIn } from './notice.js';

/** A check's title is so short that one word is enough to classify it. */
const WORDS: readonly (readonly [Statement['state'], RegExp])[] = [
  ['findings', /\b[1-9]\d{0,5} (?:\w+ )?(?:issue|bug|finding|comment|nit)s?\b/i],
  ['quota', /\b(?:limit(?:s|ed)?|quota|credits?|billing)\b/i],
  ['failed', /\b(?:fail(?:ed|ure)|error(?:ed)?|timed out|timeout|cancell?ed)\b/i],
  ['skipped', /\b(?:skip(?:ped|ping)|declined|paused|disabled)\b/i],
  ['reviewing', /\b(?:queued|in progress)\b/i],
  ['clean', /\b(?:no|0) (?:\w+ )?(?:issues|bugs|findings|comments)\b/i],
];

/** Reads a bot's check. Most bots report success even when they did not review, so the title decides. */
export function readCheck(check: { text: string; state: CheckState }): Statement | null {
  const cause = check.text.trim().slice(0, 400);
  if (check.state === 'running' || check.state === 'held') return { state: 'reviewing' };
  if (check.state !== 'passed') return { state: 'failed', ...(cause && { cause }) };
  const state = noticeIn(cause)?.state ?? WORDS.find(([, words]) => words.test(cause))?.[0];
  if (!state) return null;
  return ['clean', 'findings', 'reviewing'].includes(state) ? { state } : { state, cause };
}
