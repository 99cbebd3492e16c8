import type { ReviewBot } from './review-bot.js';
import { readCheck } from './text/check-title.js';
import { failingClosed, type Format } from './text/format.js';
import { markupOf } from './text/markup.js';
import { commitIn, noticeOf, openingOf } from './text/notice.js';

const COMMIT = /\b(?:reviewed(?: commit| at)?|review of)[:* ]+`?([0-9a-f]{7,40})\b/gi;
const REVIEW = /(?<!address(?:ed|ing)? (?:\w+ )?)\breview(?:ing)?\b(?! (?:feedback|comments))/i;
const CLEAN =
  /^[^\p{L}\p{N}]*(?:no (?:new )?(?:issues|bugs|problems) (?:were )?found|found no (?:issues|bugs)|LGTM)(?: in [\w ]{1,30})?(?:\**[.!]|[^\p{L}\p{N}]*$)/iu;
const CAVEAT =
  /\b(?:but|however|except|(?:al)?though|apart from|aside from|other than|once|after|pending|nits?|consider|should|please)\b/i;
const SIGN_OFF = /^[^\p{L}\p{N}]*(?:checked for|reviewed (?:commit|at)|generated with)\b/iu;
/** Headings, rules, the Action's first line and its list of steps. */
const FRAME = /^(?:#|[-*_\s]*$|\*\*Claude finished|[-*] \[[ x]\])/;

const FORMAT: Format = {
  frames: [
    /^claude finished\b/,
    /^(?:claude |code |pr )*review(?: complete)?$/,
    /^no issues found\.?$/,
  ],
  // `isClean` checks these sentence by sentence. The last is a step that the Action has ticked off.
  lines: [CLEAN, SIGN_OFF, /^x\] /],
};

/** Both the managed Code Review and the Action, whose words are whatever its prompt asks for. */
export const claudeBot: ReviewBot = {
  id: 'claude',
  name: 'Claude',
  login: 'claude',
  sharesLogin: true,
  startsOver: true,
  checks: /^(?:Claude Code Review|claude-review)$/,
  trigger: '@claude review',
  reviewsPushes: true,
  format: FORMAT,
  read: failingClosed(FORMAT, (post) => {
    if (post.where === 'reaction') return null;
    if (post.where === 'check') return readCheck(post);
    const prose = markupOf(post.text).prose.trim();
    if (/^\W*Claude encountered an error/.test(prose)) {
      return { state: 'failed', cause: openingOf(post.text) };
    }
    const isFinished = /^\W*Claude finished/.test(prose);
    // While it works, a spinner stands in its first line.
    if (
      !isFinished &&
      /^\W*Claude (?:Code )?is (?:working|reviewing)|^.*<img [^<>]*width="14/.test(prose)
    ) {
      return { state: 'reviewing' };
    }

    const headings = (prose.match(/^(?:#|\*\*).*/gm) ?? []).slice(0, 3).join('\n');
    // A coding task lists its changes under the same login.
    const isTitledReview = REVIEW.test(headings);
    if (isFinished && !isTitledReview) return null;
    const commit = commitIn(post.text, COMMIT);
    if (isClean(prose)) return { state: 'clean', ...commit };
    const mayBeChat = post.where === 'comment' && !isTitledReview && !/\breviewed\b/i.test(prose);
    // Its lists may be faults, praise or a summary, and no pattern tells which.
    const unknown = { state: 'unknown', ...commit, ...(mayBeChat && { mayBeChat }) } as const;
    return noticeOf(post.text) ?? (prose ? unknown : null);
  }),
};

/** Any further sentence may be a finding, so the verdict has to stand alone. */
function isClean(prose: string): boolean {
  const sentences = prose
    .split('\n')
    .filter((line) => !FRAME.test(line))
    .flatMap((line) => line.split(/(?<=[.!]\**)\s+(?=\S{0,3}\p{L})/u));
  const [verdict = '', ...others] = sentences;
  return (
    CLEAN.test(verdict) &&
    others.every((each) => CLEAN.test(each) || SIGN_OFF.test(each)) &&
    !sentences.some((each) => CAVEAT.test(each))
  );
}
