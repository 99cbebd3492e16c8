import type { ReviewBot } from './review-bot.js';
import { readCheck } from './text/check-title.js';
import { failingClosed, type Format } from './text/format.js';
import { markupOf, replaceFolds } from './text/markup.js';
import { noticeOf, unread } from './text/notice.js';

const NO_FEEDBACK =
  /\b(?:I have no (?:specific |review )?(?:feedback|comments)(?: to (?:provide|add|offer))?|no review comments\b(?![^.]{0,100}\b(?:but|however|though)\b)[^.]{0,100})\.$/i;

const FORMAT: Format = { contents: [/^code review$/] };

export const geminiBot: ReviewBot = {
  id: 'gemini',
  name: 'Gemini',
  login: 'gemini-code-assist',
  trigger: '/gemini review',
  reviewsPushes: false,
  format: FORMAT,
  read: failingClosed(FORMAT, (post) => {
    if (post.where === 'reaction') return null;
    if (post.where === 'check') return readCheck(post);
    const prose = replaceFolds(markupOf(post.text).prose).trim();
    // Its review is free prose, and its findings are threads.
    if (/^#+ Code Review\b/.test(prose)) {
      const isOneParagraph = prose.split(/\n\s*\n/).length <= 2;
      return isOneParagraph && NO_FEEDBACK.test(prose)
        ? { state: 'clean' }
        : { state: 'findings', isCoverNote: true };
    }
    if (/^#+ Summary of Changes/.test(prose)) {
      return /\bcurrently reviewing\b/.test(prose) ? { state: 'reviewing' } : null;
    }
    // Its notices are alerts. Any other comment is conversation.
    if (prose.startsWith('> [!')) return noticeOf(post.text) ?? { state: 'unknown' };
    const cause =
      /^I(?:['’]ve| have) already (?:reviewed|provided an? (?:\w+ )?review)[^.\n]*/m.exec(
        prose,
      )?.[0];
    if (cause) return { state: 'skipped', cause };
    const isOfItself = /^(?:You have|Gemini|The consumer)/.test(prose);
    return (isOfItself ? noticeOf(post.text) : null) ?? unread(post);
  }),
};
