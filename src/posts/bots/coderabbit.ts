import type { Statement } from '../../model/statement.js';
import type { ReviewBot } from './review-bot.js';
import { readCheck } from './text/check-title.js';
import { foldedPoints } from './text/coderabbit-points.js';
import { type Markup, markupOf } from './text/markup.js';
import { commitIn, noticeIn, noticeOf, openingOf, unread } from './text/notice.js';
import { findingsOf } from './text/points.js';

const RANGE_END = /Reviewing files that changed .{0,80}?between \w+ and ([0-9a-f]{7,40})\b/g;
const MARKER = /^This is an auto-generated comment: (.+) by coderabbit\.ai$/;

export const coderabbitBot: ReviewBot = {
  id: 'coderabbit',
  name: 'CodeRabbit',
  login: 'coderabbitai',
  checks: /^CodeRabbit(?: \/ Review)?$/,
  trigger: '@coderabbitai review',
  reviewsPushes: true,
  approve: '@coderabbitai approve',
  read(post) {
    if (post.where === 'reaction') return null;
    if (post.where === 'check') {
      const isDone = /^review (?:completed|approved)\W*$/i.test(post.text);
      return readCheck(post) ?? (isDone ? { state: 'clean' } : null);
    }
    const markup = markupOf(post.text);
    if (post.where === 'review') return resultOf(markup) ?? noticeOf(post.text) ?? unread(post);

    const markers = markup.hidden.flatMap((note) => MARKER.exec(note)?.[1] ?? []);
    if (markers.length === 0) return resultOf(markup) ?? refusalOf(markup.prose);
    // The last review stays in the comment, so only the notice's own quotation names its commit.
    const quoted = /(?:^>.*\n?)+/m.exec(markup.prose)?.[0] ?? '';
    const commit = commitIn(quoted, RANGE_END);
    const cause = openingOf(markup.restore(quoted));
    const why = { ...commit, ...(cause && { cause }) };
    const has = (marker: RegExp) => markers.some((each) => marker.test(each));
    if (has(/in progress/)) return { state: 'reviewing', ...commit };
    if (has(/limit/)) return { state: 'quota', ...why };
    if (has(/fail/)) {
      return { state: /request (?:is|was) closed/.test(cause) ? 'skipped' : 'failed', ...why };
    }
    if (has(/skip/)) {
      return { state: noticeIn(cause)?.state === 'quota' ? 'quota' : 'skipped', ...why };
    }
    return resultOf(markup) ?? (has(/paused/) ? { state: 'skipped', ...why } : null);
  },
};

function resultOf(markup: Markup): Statement | null {
  const { points, announced } = foldedPoints(markup);
  const commit = commitIn(markup.prose, RANGE_END);
  const posted = /^\**Actionable comments posted: (\d+)/m.exec(markup.prose)?.[1];
  if (points.length + announced + Number(posted ?? 0) > 0) {
    return { ...findingsOf(points, announced), ...commit };
  }
  const isClean = posted === '0' || /^No actionable comments were generated/m.test(markup.prose);
  return isClean ? { state: 'clean', ...commit } : null;
}

/** Its answer to a command that it has no reviews left for. */
function refusalOf(prose: string): Statement | null {
  const cause = /^[># ]*((?:Review )?(?:rate limit(?:ed| exceeded)|limit reached))\.?$/im.exec(
    prose,
  )?.[1];
  return cause ? { state: 'quota', cause } : null;
}
