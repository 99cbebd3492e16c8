about: A push that the fork refuses becomes a patch for its author, since a new file fits no suggestion.
inputs: { forks: approved }
repo: { forks_refuse_pushes: true }
agent: [{ files: { src/tax.js: "exports.rate = 20;\nexports.old = require('./old.js');\n", src/old.js: "exports.old = 19;\n" }, answer: { paths: [src/tax.js, src/old.js] }, note: Use the current rate. }]
prs:
  - files: { src/tax.js: &wrong "exports.rate = 19;\n" }
    runs: [{ jobs: &red { test: { result: failure, command: "grep -q 20 src/tax.js || { echo 'FAIL src/tax.test.js'; exit 1; }", log: FAIL src/tax.test.js } } }]
    author: outsider
    fork: true
    reviews: [{ by: maintainer, state: APPROVED, body: '' }]
steps:
  - advance: { status: pending }
  - work: true
  - advance: { status: needs-human, posts: [git apply, \+exports.old = 19], never_posts: '```suggestion', files: { src/tax.js: *wrong } }
