import { COPILOT_REVIEWER } from '../../../model/actor.js';
import { parseReviewBody } from './review-body.js';
import { wordsOf } from '../text/finding-words.js';
import type { RequestedBot } from '../review-bot.js';

export const copilotBot: RequestedBot = {
  id: 'copilot',
  name: 'Copilot',
  login: COPILOT_REVIEWER,
  read({ where, text }) {
    const said = where === 'review' ? parseReviewBody(text) : null;
    if (said?.kind !== 'review') return null;
    // Its words stay as they are, since stored ids were made from them.
    const points = said.findings.map((found) => ({ ...wordsOf(found.text), ...found }));
    return { state: points.length > 0 || said.wording !== 'clean' ? 'findings' : 'clean', points };
  },
  request: { kind: 'request-copilot' },
  ownsRun: ({ path }) =>
    path.startsWith('dynamic/') && path.endsWith('/copilot-pull-request-reviewer'),
  readReview: parseReviewBody,
  policy: (settings) => settings['copilot-review'],
};
