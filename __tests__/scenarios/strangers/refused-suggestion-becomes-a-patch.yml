about: GitHub refuses a review from an account that has one pending, so the fork's author gets a patch.
inputs: { forks: approved }
agent: [{ files: { src/tax.js: &right "exports.rate = 20;\n" }, note: Use the current rate. }]
prs:
  - files: { src/tax.js: &wrong "exports.rate = 19;\n" }
    runs: [{ jobs: &red { test: { result: failure, command: "grep -q 20 src/tax.js || { echo 'FAIL src/tax.test.js'; exit 1; }", log: FAIL src/tax.test.js } } }]
    author: outsider
    fork: true
    maintainer_can_modify: false
    reviews: [{ by: maintainer, state: APPROVED, body: '' }]
    threads: [{ by: app, body: Not sent yet., pending: true }]
steps:
  - advance: { status: pending }
  - work: true
  - advance: { status: needs-human, posts: [git apply, \+exports.rate = 20], files: { src/tax.js: *wrong } }
