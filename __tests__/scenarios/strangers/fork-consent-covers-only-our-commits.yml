about: An approval covers our commit on top. The author's next push ends it, whatever its trailer says.
inputs: { forks: approved }
agent: [{ files: { src/tax.js: &right "exports.rate = 20;\n" }, note: Use the current rate. }]
prs:
  - files: { src/tax.js: &wrong "exports.rate = 19;\n" }
    runs: [{ jobs: &red { test: { result: failure, command: "grep -q 20 src/tax.js || { echo 'FAIL src/tax.test.js'; exit 1; }", log: FAIL src/tax.test.js } } }]
    author: outsider
    fork: true
    reviews: [{ by: maintainer, state: APPROVED, body: '' }]
steps:
  - advance: { status: pending }
  - work: true
  - advance: { writes: { push: 1 } }
  - ci: { test: { result: failure, command: "test -f src/more.js || { echo 'FAIL src/more.test.js'; exit 1; }", log: FAIL src/more.test.js } }
  - advance: { status: pending, posts: ^dispatch }
  - push: { src/tax.js: "exports.rate = 21;\n" }
  - ci: *red
  - work: true
  - advance: { status: needs-human, never_posts: ^dispatch, files: { src/tax.js: "exports.rate = 21;\n" } }
