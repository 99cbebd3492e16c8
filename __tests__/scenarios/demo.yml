about: A messy pull request finds its way to ready. Every run is the real bundle; GitHub is simulated, and the agent is scripted.
inputs:
  apply-suggestions: copilot
repo:
  required_checks: [test, lint]
  approvals: 1
  up_to_date: true
  files:
    lint.sh: |
      awk '/ $/ { print FILENAME ":" FNR ": error: trailing spaces"; bad = 1 } END { exit bad }' src/*.js
prs:
  - title: Add up the cart
    files:
      src/total.js: "function total(prices) {\n  let sum = 1;\n  for (const price of prices) sum += price;   \n  return sum;\n}\n"
    runs:
      - jobs:
          test: success
          lint: { result: failure, command: sh lint.sh, log: "src/total.js:3: error: trailing spaces" }
    threads:
      - { by: copilot, line: 2, body: "A sum starts at zero.\n```suggestion\n  let sum = 0;\n```" }
agent:
  - files:
      src/total.js: "function total(prices) {\n  let sum = 0;\n  for (const price of prices) sum += price;\n  return sum;\n}\n"
    note: Remove the trailing spaces.
  - { outcome: stuck, note: That is a matter of taste. }
steps:
  - say: Lint is red, and Copilot suggests a change. No command is set, so CI's own job proves the fix.
  - advance:
      status: pending
      writes: { push: 1, reply: 1, resolve: 1, request-review: 1 }
      posts: '`sh lint.sh` failed before and passes now'
      files:
        src/total.js: "function total(prices) {\n  let sum = 0;\n  for (const price of prices) sum += price;\n  return sum;\n}\n"
  - say: On the new head the tests lose their connection, and CodeRabbit raises a matter of taste.
  - ci: { lint: success, test: { result: failure, log: "npm error code ECONNRESET\nnpm error network aborted" } }
  - add:
      reviews: [{ by: copilot }]
      threads: [{ by: coderabbit, line: 3, body: Consider reduce in place of the loop. }]
  - advance: { status: needs-human, writes: { rerun: 1 } }
  - say: The rerun passes. A maintainer answers the one question that is left.
  - ci: { test: success }
  - add: { replies: [{ thread: 2, by: maintainer, body: /babysit drop the loop reads better }] }
  - advance: { status: pending, writes: { reply: 1, resolve: 1 } }
  - say: A reviewer approves, but main has moved, and its rules want the branch up to date.
  - base: { files: { CHANGELOG.md: "# Changes\n" } }
  - add: { reviews: [{ by: reviewer, state: APPROVED }] }
  - advance: { status: pending, writes: { update-branch: 1 } }
  - say: CI passes on the merge. Copilot's clean review still holds.
  - ci: { test: success, lint: success }
  - advance: { status: ready }
  - say: Another look finds nothing to do, and writes nothing.
  - advance: { status: ready, quiet: true, max_requests: 7 }
