import { expect, test } from '@jest/globals';
import { isObjection } from '../../../src/posts/bots/text/bot-reply.js';

test.each([
  'The handle still leaks on the error path.',
  'This does not fix the race.',
  'That didn’t work.',
  'Thanks! However, the second caller fails in the same way.',
  'Understood, but the concern remains.',
  'You are right about the first call. However, the second one is unchecked.',
  'It no longer crashes, but it returns the wrong row.',
  'This is only partially addressed.',
  "I don't see the change in that commit.",
  'I am not marking the finding as addressed.',
])('%j objects', (reply) => {
  expect(isObjection(reply)).toBe(true);
});

test.each([
  'Thanks, that fixes it.',
  'The handle no longer leaks.',
  'You are right, this is not an issue. I withdraw it.',
  'Confirmed, and the tests still pass.',
  'No issues remain.',
  'Thanks. I had doubts, but it does not leak.',
  'Understood, you are declining this. I am not marking the finding as addressed.',
  '> It still leaks.\n\nThat is fixed now.',
  'Fixed. If you still see it, tell me.',
])('%j does not', (reply) => {
  expect(isObjection(reply)).toBe(false);
});
