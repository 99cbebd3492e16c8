import { expect, test } from '@jest/globals';
import { saysNotYet } from '../../src/posts/title.js';

test.each([
  'WIP',
  'WIP new parser',
  '[wip] New parser',
  'feat: WIP parser',
  'New parser (WIP)',
  'New parser - WIP',
  '🚧 Work in progress: parser',
  'Do not merge: testing CI',
  "Don't merge",
  'New parser, don’t merge yet',
  'New parser [do-not-merge]',
  'Trying the DO NOT MERGE build',
])('%s is not to be merged yet', (title) => expect(saysNotYet(title)).toBe(true));

test.each([
  'Wipe the cache',
  'Support swipe',
  'Show WIP limits on the board',
  'Move docs/wip/ to the archive',
  'fix: do not merge empty cells',
])('%s is an ordinary title', (title) => expect(saysNotYet(title)).toBe(false));
