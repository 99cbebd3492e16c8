import { nameOf } from '../../model/actor.js';
import { MINUTE } from '../../model/time.js';
import { count, oneLine } from '../../report/words.js';
import type { Rule } from '../situation.js';
import { waitThenAsk } from '../verdicts.js';

/** A comment with no thread yet is a finding that can be neither answered nor resolved. */
export const laggingReviews: Rule = {
  name: 'Findings',
  judge: (s) =>
    s.snapshot.reviews
      .filter(({ unlisted, byWriter, author }) => unlisted.length > 0 && (byWriter || author.bot))
      .map(({ id, author, unlisted, at, url: link }) => {
        const reason = `${nameOf(author)}'s review has ${count(unlisted.length, 'comment')} with no thread`;
        return waitThenAsk(
          s,
          {
            turn: 'GitHub',
            reason: `${reason} yet.`,
            until: at + s.settings['review-timeout-minutes'] * MINUTE,
          },
          {
            topic: `unlisted:${id}`,
            reason: `${reason}.`,
            evidence: unlisted.map(({ path, body }) => `${path}: ${oneLine(body)}`).join('\n'),
            ask: 'Can you read the review, and accept it if all is well?',
            answers: ['accept'],
            link,
          },
        );
      }),
};
