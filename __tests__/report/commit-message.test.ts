import { expect, test } from '@jest/globals';
import { commitMessage } from '../../src/report/commit-message.js';

function messageOf(note: string, script = 'make') {
  const proof = { outcome: 'proven', command: script };
  const item = { id: 'a', causes: [], kind: 'failure', check: 'test' };
  return commitMessage([{ item, tool: 'agent', paths: ['a.js'], note, proof }] as any, {
    signOff: false,
    secrets: [],
  });
}

test('a script of several lines is shown as a line that a shell can run', () => {
  const script = '# Test.\nif true; then\n  npm \\\n    test\nfi\n';
  expect(messageOf('Done.', script)).toContain('`if true; then npm test; fi` failed before');
});

test('an index and an abbreviation stay whole in the subject', () => {
  expect(messageOf('Guard `items[node]`, e.g. when empty.')).toMatch(
    /^fix: guard `items\[node\]`, e\.g\. when empty\n/,
  );
});
