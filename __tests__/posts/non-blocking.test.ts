import { expect, test } from '@jest/globals';
import { isNonBlocking } from '../../src/posts/non-blocking.js';

test.each([
  'Not a blocker, but rename it.',
  'Optional: rename it.',
  'Nice to have: a cache.',
  'This should not block the merge.',
  "Won't block on this.",
  'Non-blocking, no need to do it before merging.',
  'Fine to merge without it.',
  'This could be done later.',
])('%s can wait', (text) => {
  expect(isNonBlocking(text)).toBe(true);
});

test.each([
  'Use non-blocking IO here.',
  'Do not block the event loop.',
  'Make it optional.',
  'The follow-up request lacks a token.',
  'Not a nit: fix this before merging.',
])('%s cannot wait', (text) => {
  expect(isNonBlocking(text)).toBe(false);
});
