import type { ReviewBot } from './review-bot.js';
import { readCheck } from './text/check-title.js';
import { foldsOf, markupOf, replaceFolds } from './text/markup.js';
import { noticeOf, unread } from './text/notice.js';
import { findingsOf, itemsOf, pointInProse } from './text/points.js';

const FEEDBACK = /high.level feedback|here['’]s some feedback/i;
const BULLET = /^[-*] /;

export const sourceryBot: ReviewBot = {
  id: 'sourcery',
  name: 'Sourcery',
  login: 'sourcery-ai',
  checks: /^Sourcery review$/,
  trigger: '@sourcery-ai review',
  reviewsPushes: false,
  read(post) {
    if (post.where === 'reaction') return null;
    if (post.where === 'check') return readCheck(post);
    const { prose, hidden, restore } = markupOf(post.text);
    if (hidden.some((note) => note.includes('review_guide'))) return null;
    // A review in another language holds the English one in a fold.
    const english = foldsOf(prose).find(({ summary }) => /in English/i.test(summary))?.content;
    const [said = ''] = replaceFolds(english ?? prose)
      .trim()
      .split(/^\*\*\*$|^<sub>/m, 1);
    const [greeting = ''] = said.split('\n', 1);
    if (!/^Hey\b/.test(greeting)) return noticeOf(post.text) ?? unread(post);

    // The other lists repeat its threads.
    const points = itemsOf(said, (line) => line === greeting || /^\*\*.*\*\*:? *$/.test(line))
      .filter((part) => !/^\*\*(?:Blocking|Security) issues/i.test(part))
      .flatMap((part) => itemsOf(part, (line) => BULLET.test(line)))
      .map((item) => pointInProse(restore(item.replace(BULLET, ''))));
    if (
      points.length > 0 ||
      // It may praise the change and still open threads, which its folded prompt lists.
      /^#+ Comment 1\b/m.test(post.text) ||
      /\bfound (?:[1-9]|some)|\bleft some/.test(greeting) ||
      FEEDBACK.test(greeting)
    ) {
      return findingsOf(points, /high.level/.test(greeting) ? 1 : 0);
    }
    return /\blooks? (?:great|good)\W*$/.test(greeting) ? { state: 'clean' } : unread(post);
  },
};
