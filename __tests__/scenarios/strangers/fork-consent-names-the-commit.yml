about: Neither a label, a bare fix nor a question's id is consent to a fork's code. The command that the question prints is.
inputs: { forks: approved }
agent: [{ files: { src/tax.js: &right "exports.rate = 20;\n" }, note: Use the current rate. }]
prs:
  - files: { src/tax.js: &wrong "exports.rate = 19;\n" }
    runs: [{ jobs: &red { test: { result: failure, command: "grep -q 20 src/tax.js || { echo 'FAIL src/tax.test.js'; exit 1; }", log: FAIL src/tax.test.js } } }]
    author: outsider
    fork: true
steps:
  - advance: { status: needs-human, posts: '/babysit fix [0-9a-f]{40}' }
  - add: { comments: [{ by: maintainer, body: /babysit fix }, { by: outsider, body: /babysit fix $HEAD }] }
  - advance: { status: needs-human, never_posts: ^dispatch, posts: 'not carried out.*/babysit fix [0-9a-f]{40}' }
  - add: { comments: [{ by: maintainer, body: /babysit fix $QUESTION }] }
  - advance: { status: needs-human, never_posts: ^dispatch }
  - add: { comments: [{ by: maintainer, body: /babysit fix $HEAD }] }
  - advance: { status: pending, posts: ^dispatch, never_posts: not carried out }
  - work: true
  - advance: { status: pending, writes: { push: 1 }, files: { src/tax.js: *right } }
