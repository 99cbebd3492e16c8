import type { ReviewBot } from './review-bot.js';
import { readCheck } from './text/check-title.js';
import { failingClosed, type Format } from './text/format.js';
import { markupOf } from './text/markup.js';
import { commitIn, noticeOf, openingOf, unread } from './text/notice.js';
import { findingsOf, itemsOf, pointInProse } from './text/points.js';

const COMMIT = /\bfor commit `?([0-9a-f]{7,40})\b/g;

const FORMAT: Format = {
  frames: [
    /^(?:cursor )?bugbot (?:has )?(?:reviewed your changes (?:using \w+ effort )?and )?found (?:\w+ ){1,3}(?:issue|bug)s?\W*$/,
  ],
  lines: [
    /^there (?:are|is) \d+ (?:total )?unresolved issues?[^.]*\.$/,
    /^comment \S+ or \S+ to trigger another review on this pr$/,
    /^reviewed by \W?cursor bugbot\W? for commit \w+\./,
  ],
  contents: [/^bug: /],
  markers: [/^\/?BUGBOT_(?:REVIEW|FIX_ALL|AUTOFIX_REVIEW_FOOTNOTE_(?:BEGIN|END))$/],
};

export const bugbotBot: ReviewBot = {
  id: 'bugbot',
  name: 'Bugbot',
  login: 'cursor',
  sharesLogin: true,
  checks: /^Cursor Bug[Bb]ot$/,
  trigger: 'bugbot run',
  reviewsPushes: true,
  format: FORMAT,
  read: failingClosed(FORMAT, (post) => {
    if (post.where === 'reaction') return null;
    // A clean run may leave only a green check. Findings and errors make it neutral.
    if (post.where === 'check') {
      return readCheck(post) ?? (post.skipped ? null : { state: 'clean' });
    }
    const { prose, hidden, restore } = markupOf(post.text);
    const has = (marker: RegExp) => hidden.some((note) => marker.test(note));
    if (has(/^BUGBOT_REVIEW_STALE/)) return null;
    if (has(/^BUGBOT_TOO_LARGE/)) return { state: 'skipped', cause: openingOf(post.text) };

    const commit = commitIn(post.text, COMMIT);
    const opening = openingOf(post.text);
    const points = itemsOf(prose, (line) => line.startsWith('### Bug: ')).map((item) =>
      pointInProse(restore(item)),
    );
    if (points.length > 0) return { ...findingsOf(points), ...commit };
    // Cursor's coding agents post under the same login.
    if (!has(/^BUGBOT_/) && !/\bbugbot\b/i.test(opening)) return unread(post);
    if (
      /\bfound [1-9]\d* (?:\w+ ){0,2}(?:issue|bug)/i.test(opening) ||
      /^There (?:are|is) [1-9].{0,30}unresolved/m.test(prose)
    ) {
      return { state: 'findings', ...commit };
    }
    if (/\bfound (?:no|0) (?:\w+ )?(?:issues|bugs)/i.test(opening)) {
      return { state: 'clean', ...commit };
    }
    if (has(/^BUGBOT_AUTOFIX_COMMENT/)) return null;
    return noticeOf(post.text) ?? (has(/^BUGBOT_REVIEW$/) ? { state: 'unknown' } : unread(post));
  }),
};
