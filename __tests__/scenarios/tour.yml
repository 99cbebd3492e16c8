about: The pull request that docs/tour.md follows, from the label to the merge, with no command set.
inputs:
  merge: squash
repo:
  required_checks: [test]
  approvals: 1
  files:
    test/total.test.js: |
      const assert = require('node:assert');
      const { total } = require('../src/total.js');
      require('node:test')('an empty cart costs nothing', () => assert.equal(total([]), 0));
prs:
  - title: Add up the cart
    files:
      src/total.js: |
        exports.total = (p) => p.reduce((sum, price) => sum + price);
    runs:
      - jobs:
          test:
            result: failure
            command: node --test --test-reporter=tap test/total.test.js
            log: |
              TAP version 13
              # Subtest: an empty cart costs nothing
              not ok 1 - an empty cart costs nothing
                ---
                location: '/home/runner/work/widgets/widgets/test/total.test.js:3:21'
                failureType: 'testCodeFailure'
                error: 'Reduce of empty array with no initial value'
                code: 'ERR_TEST_FAILURE'
                name: 'TypeError'
                ...
agent:
  - files:
      src/total.js: |
        exports.total = (p) => p.reduce((sum, price) => sum + price, 0);
    note: Start the sum at zero, so that an empty cart works.
  - files:
      src/total.js: |
        exports.total = (prices) => prices.reduce((sum, price) => sum + price, 0);
    note: Rename p to prices.
reads:
  finance: hold
steps:
  - say: The PR has its label, and a test fails.
  - advance:
      status: pending
      writes: { push: 1 }
      posts: failed before and passes now
  - say: CI passes, and a review bot leaves a comment.
  - ci: { test: { result: success, command: node --test --test-reporter=tap test/total.test.js, log: '# pass 1' } }
  - add: { threads: [{ by: copilot, body: The name p does not say what it holds. }] }
  - advance:
      status: pending
      writes: { push: 1, reply: 1, resolve: 1, request-review: 1 }
      posts: CI / test
  - say: The bot is content. A reviewer approves, with a condition.
  - ci: { test: success }
  - add:
      reviews:
        - { by: copilot }
        - { by: reviewer, state: APPROVED, body: Looks right. Let finance see it before it goes in. }
  - wait: 10
  - advance: { status: needs-human, posts: /babysit merge }
  - say: A maintainer gives the go-ahead.
  - add: { comments: [{ by: maintainer, body: /babysit merge }] }
  - advance: { status: merged, writes: { merge: 1, delete-branch: 1 } }
