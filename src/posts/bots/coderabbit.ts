import type { Statement } from '../../model/statement.js';
import type { ReviewBot } from './review-bot.js';
import { readCheck } from './text/check-title.js';
import { foldedPoints } from './text/coderabbit-points.js';
import { failingClosed, type Format } from './text/format.js';
import { type Markup, markupOf } from './text/markup.js';
import { commitIn, noticeIn, noticeOf, openingOf, unread } from './text/notice.js';
import { findingsOf } from './text/points.js';

const RANGE_END = /Reviewing files that changed .{0,80}?between \w+ and ([0-9a-f]{7,40})\b/g;
const MARKER = /^This is an auto-generated comment: (.+) by coderabbit\.ai$/;
/** Even a low risk may come with a request, and the line may stand inside the walkthrough. */
const RISK = /Merge Risk:(?![^\n]{0,300}Minimal)/;

const FORMAT: Format = {
  frames: [
    /^actionable comments posted: \d+$/,
    /^(?:caution|note)\]$/,
    /^(?:recent )?review (?:details|info)$/,
    /^pre-merge checks\b/,
  ],
  verdicts: [/^merge risk:\W*minimal\b/, /^tip\]$/],
  lines: [
    /^no actionable comments were generated(?: in the recent review)?\W*$/,
    /^reviewing files that changed from the base of the pr and between \w+ and \w+\.$/,
    /^thanks for using \W?coderabbit\b/,
  ],
  contents: [
    // `foldedPoints` reads these.
    /^[\w ]+ comments(?: failed to post)?(?: \(\d+\)|: \d+)$|^comments failed to post \(\d+\)$/,
    /· \S+:\d+(?:-\d+)?$/,
    /^(?:prompt for|fix) .*\bai agents$|^autofix\b/,
    /^(?:commits|run configuration|additional context used|reviews paused)$/,
    /^files (?:selected|ignored|skipped|with no reviewable)\b|^context from checks skipped\b/,
    /^(?:walkthrough|changes|sequence diagrams?(?:\(s\))?|estimated code review effort|poem)$/,
    /^(?:possibly related|suggested) (?:prs|issues|labels|reviewers)$/,
    /^passed checks\b|^failed checks \((?:\d+ (?:warnings?|inconclusive)(?:, )?)+\)$/,
    /^(?:finishing touches|share|tips)$/,
  ],
  markers: [
    /^(?:This is an|end of) auto-generated comment(?:: (?:summarize|review paused) by coderabbit\.ai| by CodeRabbit for review status)$/,
    /^(?:recent_review|walkthrough|pre_merge_checks_walkthrough|finishing_touch_checkbox|tips|suggestion|review_stack_entry)_(?:start|end)$/,
    /^internal state (?:start|end)$|^[A-Za-z\d+/=]{40,}$/,
    /^\{"checkboxId"|^(?:final_review_risk|change_assessment)_|^fingerprinting:|^cr-(?:comment|indicator-types):/,
  ],
};

export const coderabbitBot: ReviewBot = {
  id: 'coderabbit',
  name: 'CodeRabbit',
  login: 'coderabbitai',
  checks: /^CodeRabbit(?: \/ Review)?$/,
  trigger: '@coderabbitai review',
  reviewsPushes: true,
  approve: '@coderabbitai approve',
  format: FORMAT,
  read: failingClosed(FORMAT, (post) => {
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
  }),
};

function resultOf(markup: Markup): Statement | null {
  const { points, announced } = foldedPoints(markup);
  const commit = commitIn(markup.prose, RANGE_END);
  const posted = /^\**Actionable comments posted: (\d+)/m.exec(markup.prose)?.[1];
  if (points.length + announced + Number(posted ?? 0) > 0) {
    return { ...findingsOf(points, announced), ...commit };
  }
  const isClean = posted === '0' || /^No actionable comments were generated/m.test(markup.prose);
  if (!isClean) return null;
  return { state: RISK.test(markup.prose) ? 'unknown' : 'clean', ...commit };
}

/** Its answer to a command that it has no reviews left for. */
function refusalOf(prose: string): Statement | null {
  const cause = /^[># ]*((?:Review )?(?:rate limit(?:ed| exceeded)|limit reached))\.?$/im.exec(
    prose,
  )?.[1];
  return cause ? { state: 'quota', cause } : null;
}
