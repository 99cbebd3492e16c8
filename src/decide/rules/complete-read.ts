import { listOf } from '../../report/words.js';
import type { Rule } from '../situation.js';
import { ask } from '../verdicts.js';

export const completeRead: Rule = {
  name: 'Reading',
  judge: (s) =>
    s.snapshot.unread.length === 0
      ? []
      : [
          ask(s, {
            topic: 'unread',
            reason: `Could not read ${listOf(s.snapshot.unread)}, so the PR cannot be called ready.`,
            ask: 'Can you judge this PR by hand?',
            answers: ['pause'],
            holds: 'branch',
          }),
        ],
};
