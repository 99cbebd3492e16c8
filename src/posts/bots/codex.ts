import { z } from 'zod';
import type { Statement } from '../../model/statement.js';
import type { ReviewBot } from './review-bot.js';
import { readCheck } from './text/check-title.js';
import { failingClosed, fitsFormat, type Format } from './text/format.js';
import { markupOf } from './text/markup.js';
import { commitIn, noticeOf, openingOf, unread } from './text/notice.js';
import { findingsOf, itemsOf, pointOf } from './text/points.js';

const COMMIT = /^\**Reviewed commit:\** `?([0-9a-f]{7,40})\b/gm;
const PERMALINK = /^https:\/\/\S+\/blob\/[0-9a-f]{7,40}\/([^\s#]+)#L(\d+)\S*/;
const STATE = 'codex-review-state:v1';

const review = z.object({
  commit_sha: z.string().nullish(),
  status: z.string().nullish(),
  has_any_findings: z.boolean().nullish(),
});
const reviews = z.object({ code_review: review.nullish(), security_review: review.nullish() });

const FORMAT: Format = {
  frames: [/^codex (?:security )?review(?: summary)?$/, /^reviewed commit: \S+$/],
  lines: [
    // It signs off with a few cheerful words, which differ each time.
    /^codex review\W+(?:did(?:n['’]t| not) find any|no) (?:\w+ )?issues(?: found)?\.?(?: [\w '’:+-]{1,40}[.!?]?)?\W*$/,
    /^security review completed\. no security issues were found[\w ]*\.$/,
    /^here are some automated review suggestions for this pull request\.$/,
    /^this comment shows the latest codex review activity on this pull request\.$/,
    /^review \| status \| commit \|/,
  ],
  contents: [/^about codex\b/],
  markers: [
    /^codex-(?:pull-request-review-summary$|(?:review-receipt|review-state|security-review):v1\b)/,
  ],
};

export const codexBot: ReviewBot = {
  id: 'codex',
  name: 'Codex',
  login: 'chatgpt-codex-connector',
  sharesLogin: true,
  trigger: '@codex review',
  reviewsPushes: false,
  format: FORMAT,
  read: failingClosed(FORMAT, (post) => {
    if (post.where === 'check') return readCheck(post);
    if (post.where === 'reaction') {
      if (post.text === 'EYES') return { state: 'reviewing' };
      return post.text === 'THUMBS_UP' ? { state: 'clean' } : null;
    }
    const { prose, hidden, restore } = markupOf(post.text);
    const state = hidden.find((note) => note.startsWith(STATE));
    if (state) return readState(state.slice(STATE.length));
    if (hidden.includes('codex-pull-request-review-summary')) return readTable(post.text);

    const commit = commitIn(post.text, COMMIT);
    const opening = openingOf(post.text);
    const points = itemsOf(prose, (line) => PERMALINK.test(line)).map((item) => {
      const [link = '', path, line] = PERMALINK.exec(item) ?? [];
      return pointOf(restore(item.slice(link.length)).replace(COMMIT, ''), path, line);
    });
    if (/^\W*Codex (?:\w+ )?Review\b/i.test(opening)) {
      if (points.length > 0 || /\breview suggestions\b/.test(opening)) {
        return { ...findingsOf(points), ...commit };
      }
      // A security review that finds nothing says nothing of the code review.
      if (/^Security review completed\. No security issues were found[\w ]*\.$/m.test(prose)) {
        return fitsFormat(post.text, FORMAT) ? null : { state: 'unknown', ...commit };
      }
      const isClean = /Review\W+(?:Did(?:n['’]t| not) find any|No) (?:\w+ )?issues/i.test(opening);
      return isClean
        ? { state: 'clean', ...commit }
        : (noticeOf(post.text) ?? { state: 'unknown' });
    }
    // A coding task reports under the same login.
    return /\[View task/.test(prose) ? null : (noticeOf(post.text) ?? unread(post));
  }),
};

function readState(json: string): Statement | null {
  let said: z.infer<typeof reviews>;
  try {
    said = reviews.parse(JSON.parse(json));
  } catch {
    return { state: 'unknown' };
  }
  const { code_review: code, security_review: security } = said;
  if (!code?.commit_sha) return null;
  const commit = code.commit_sha;
  const both = security?.commit_sha === commit ? [code, security] : [code];
  const states = both.map(({ status }) => stateOf(status ?? ''));
  if (states.includes('reviewing')) return { state: 'reviewing', commit };
  if (states[0] !== 'findings') return { state: stateOf(code.status ?? ''), commit };
  const isClean = code.has_any_findings === false && !both.some((each) => each.has_any_findings);
  return { state: isClean ? 'clean' : 'findings', commit };
}

/** The table does not tell whether a finished review found something, so it is never clean. */
function readTable(text: string): Statement {
  const row = text.split('\n').find((line) => line.startsWith('|') && line.includes('Code Review'));
  const [, , status = '', commit = ''] = row?.split('|') ?? [];
  return { state: stateOf(status), ...commitIn(commit, /\b([0-9a-f]{7,40})\b/g) };
}

function stateOf(status: string): Statement['state'] {
  if (/\bcompleted/i.test(status)) return 'findings';
  if (/running|progress|queued|pending/i.test(status)) return 'reviewing';
  if (/limit|quota/i.test(status)) return 'quota';
  if (/fail|error|cancel|timed/i.test(status)) return 'failed';
  return /skip/i.test(status) ? 'skipped' : 'unknown';
}
