import { expect, test } from '@jest/globals';
import { graphqlFailure, httpFailure, RateLimited, Refusal } from '../../src/github/failures.js';

const reply = (status, message) => ({ status, message, response: { headers: {} } });

test("GitHub's limit on new content is a wait, not a refusal", () => {
  const message = 'was submitted too quickly';
  expect(graphqlFailure({ type: 'UNPROCESSABLE', message, path: ['result'] })).toBeInstanceOf(
    RateLimited,
  );
  expect(httpFailure(reply(422, `Validation Failed: ${message}`), 'issues: write')).toBeInstanceOf(
    RateLimited,
  );
  expect(httpFailure(reply(422, 'Validation Failed'), 'issues: write')).toBeInstanceOf(Refusal);
});

test("a denied commit status names its own permission, not the commit's", () => {
  const path = [
    'repository',
    'pullRequests',
    'nodes',
    0,
    'commits',
    'nodes',
    0,
    'commit',
    'status',
  ];
  const { message } = graphqlFailure({ message: 'Resource not accessible by integration', path });
  expect(message).toContain('"statuses: read"');
});
