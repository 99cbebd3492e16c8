import { COPILOT_REVIEWER } from '../../../model/actor.js';
import type { Statement } from '../../../model/statement.js';
import { oneLine, sentence } from '../../../text/words.js';
import type { ReviewBot } from '../review-bot.js';
import { wordsOf } from '../text/finding-words.js';
import { fitsFormat } from '../text/format.js';
import { FORMAT } from './format.js';
import { parseReviewBody } from './review-body.js';

const FAILURES = { error: 'failed', quota: 'quota', refusal: 'refused' } as const;

export const copilotBot = {
  id: 'copilot',
  name: 'Copilot',
  login: COPILOT_REVIEWER,
  trigger: { kind: 'request-copilot' },
  policy: (settings) => settings['copilot-review'],
  ownsRun: ({ path }) =>
    path.startsWith('dynamic/') && path.endsWith('/copilot-pull-request-reviewer'),
  repeatsFindings: true,
  format: FORMAT,
  read({ where, text }): Statement | null {
    if (where !== 'review') return null;
    const body = parseReviewBody(text);
    if (body.kind !== 'review') return { state: FAILURES[body.kind], cause: body.cause };
    const { wording, headline, findings, incomplete, caveat } = body;
    // Its words stay as they are, since stored ids were made from them.
    const points = findings.map((found) => ({ ...wordsOf(found.text), ...found }));
    const doubt =
      wording === 'closer-look'
        ? sentence(`Copilot says that this needs a closer look: ${oneLine(headline)}`)
        : undefined;
    const fits = fitsFormat(caveat ? text.replace(caveat, '---') : text, FORMAT, points.length > 0);
    const unrecognised = wording === 'unknown' || !fits;
    const isClean = wording === 'clean' && points.length === 0 && !incomplete && fits;
    const state = isClean ? 'clean' : 'findings';
    const mayBeClean = wording === 'clean' || wording === 'unknown';
    return { state, points, incomplete, unrecognised, mayBeClean, doubt, caveat };
  },
} satisfies ReviewBot;
