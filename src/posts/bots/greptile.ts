import type { Point } from '../../model/statement.js';
import type { ReviewBot } from './review-bot.js';
import { readCheck } from './text/check-title.js';
import { failingClosed, type Format } from './text/format.js';
import { foldsOf, markupOf } from './text/markup.js';
import { commitIn, noticeOf, unread } from './text/notice.js';
import { findingsOf, itemsOf, pointOf } from './text/points.js';

const COMMIT = /Last reviewed commit:\W{0,4}(?:.{0,200}?\/commit\/)?([0-9a-f]{7,40})\b/g;
const SECTION = /\b(?:Additional Comments(?= \(\d)|Comments Outside (?:the )?Diff)(?: \((\d+)\))?/i;
/** The section stays when its last point has ended. */
const EMPTIED =
  /(?:<h3>|### )Comments Outside Diff(?:<\/h3>)?\s+No findings outside the diff remain\.\s*$/;
/** A point opens with its file, in bold or after a number. */
const PLACE = /^(?:\d+\. |\*\*)`([^`\s]+)`\**(?:, lines? (\d+)[\d-]*)?(?: \(\[link\]\(\S*)? *$/;

const SCORE = /^confidence(?: score)?: \d\/5$/;

const FORMAT: Format = {
  frames: [/^greptile overview$/],
  verdicts: [SCORE],
  contents: [
    /^(?:greptile )?summary$/,
    SCORE,
    /^(?:important files changed|(?:sequence|class|entity relationship) diagram|flowchart|diagram)$/,
    /^(?:additional comments \(\d+\)|comments outside (?:the )?diff(?: \(\d+\))?)$/,
    /^prompt to fix (?:all )?with ai$/,
  ],
  lines: [/^\d+ files? reviewed, \w+ comments?$/, /^(?:reviews \(\d+\): )?last reviewed commit:/],
  markers: [
    /^\/?greptile_(?:summary|comment|outside_diff|other_comments_section|failed_comments)$/,
    /^greptile_confidence_score:\d$/,
  ],
};

export const greptileBot: ReviewBot = {
  id: 'greptile',
  name: 'Greptile',
  login: 'greptile-apps',
  checks: /^Greptile Review$/,
  trigger: '@greptileai',
  reviewsPushes: false,
  format: FORMAT,
  read: failingClosed(FORMAT, (post) => {
    if (post.where === 'reaction') return null;
    if (post.where === 'check') return readCheck(post);
    const { prose: whole, hidden, restore } = markupOf(post.text);
    const prose = whole.replace(EMPTIED, '');
    const commit = commitIn(post.text, COMMIT);
    const points = foldsOf(prose)
      .filter(({ summary }) => SECTION.test(summary))
      .flatMap(({ content }) => itemsOf(content, (line) => PLACE.test(restore(line))))
      .map((item) => readPoint(restore(item)));
    const section = SECTION.exec(prose);
    const announced = section ? Number(section[1] ?? 1) : 0;
    if (points.length + announced > 0) return { ...findingsOf(points, announced), ...commit };

    const comments = /^(?:<sub>)?\d+ files? reviewed, (\d+|no) comments?/m.exec(prose)?.[1];
    if (comments) return { state: Number(comments) > 0 ? 'findings' : 'clean', ...commit };
    const score = /Confidence(?: Score)?:\W{0,4}(\d)\/5/i.exec(prose)?.[1];
    if (score === '5' && !/alt="P\d"/.test(prose)) return { state: 'clean', ...commit };
    // A summary that names no commit may be of any review.
    if (commit.commit) return { state: 'findings', ...commit };
    if (score || /Greptile (?:Summary|Overview)/.test(prose)) return unread(post);
    const isOfReview = prose.trim() !== '' && hidden.some((note) => note.startsWith('greptile'));
    return noticeOf(post.text) ?? (isOfReview ? { state: 'unknown' } : unread(post));
  }),
};

function readPoint(item: string): Point {
  const [place = '', ...lines] = item.split('\n');
  const [, path, line] = PLACE.exec(place) ?? [];
  const text = lines.join('\n');
  // Where the first line gives no number, the folded prompt does.
  const folded = /^Line: (\d+)/m.exec(text)?.[1];
  return pointOf(/^\d/.test(place) ? text.replace(/^ {3}/gm, '') : text, path, line ?? folded);
}
