about: Where commits must be signed, the fix goes to the fork's author, since GitHub would sign it only on a branch here.
inputs: { forks: approved }
repo: { signatures: true }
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
  - advance: { status: needs-human, posts: '```suggestion', files: { src/tax.js: *wrong } }
