import type { ReviewBot } from './review-bot.js';
import { readCheck } from './text/check-title.js';
import { failingClosed, type Format } from './text/format.js';
import { foldsOf, markupOf, replaceFolds } from './text/markup.js';
import { noticeOf, unread } from './text/notice.js';

const APPROVAL = /^#+ Sourcery assessment\s+\*\*Approved\.\*\*\s*$/;

const FORMAT: Format = {
  frames: [/^sourcery assessment$/, /^approved\.$/],
  lines: [/^hey\b[^.!?]*(?:[.!?]\W*)?$/],
  contents: [
    // These repeat its threads.
    /^(?:blocking|security) issues:?$|^prompt for ai agents$/,
    /^sourcery is free for open source\b|^here's what i looked at\b/,
  ],
};

export const sourceryBot: ReviewBot = {
  id: 'sourcery',
  name: 'Sourcery',
  login: 'sourcery-ai',
  checks: /^Sourcery review$/,
  trigger: '@sourcery-ai review',
  reviewsPushes: false,
  format: FORMAT,
  read: (post) => readEnglish({ ...post, text: inEnglish(post.text) }),
};

/** A review in another language holds the English one in a fold. */
function inEnglish(text: string): string {
  const { prose, hidden, restore } = markupOf(text);
  const english = foldsOf(prose).find(({ summary }) => /in English/i.test(summary));
  return english && hidden.length === 0 ? restore(english.content) : text;
}

const readEnglish = failingClosed(FORMAT, (post) => {
  if (post.where === 'reaction') return null;
  if (post.where === 'check') return readCheck(post);
  const { prose, hidden } = markupOf(post.text);
  if (hidden.some((note) => note.includes('review_guide'))) return null;
  const [said = ''] = replaceFolds(prose)
    .trim()
    .split(/^\*\*\*$|^<sub>/m, 1);
  if (APPROVAL.test(said)) return { state: 'clean' };
  const [greeting = ''] = said.split('\n', 1);
  if (!/^Hey\b/.test(greeting)) return noticeOf(post.text) ?? unread(post);

  // This feedback is prose and has no threads, even where the review has others.
  if (/high.level feedback/i.test(greeting)) return { state: 'unknown', unrecognised: true };
  if (
    // It may praise the change and still open threads, which its folded prompt lists.
    /^#+ Comment 1\b/m.test(post.text) ||
    /\bfound (?:[1-9]|some)|\bleft some|here['’]s some feedback/i.test(greeting)
  ) {
    return { state: 'findings' };
  }
  return /\blooks? (?:great|good)\W*$/.test(greeting) ? { state: 'clean' } : unread(post);
});
