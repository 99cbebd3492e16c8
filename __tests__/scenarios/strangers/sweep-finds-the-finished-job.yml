about: The sweep lists a PR whose job has ended, and the result needs no journal.
inputs: { repair-job: separate }
agent: [{ files: { src/tax.js: &right "exports.rate = 20;\n" }, note: Use the current rate. }]
prs:
  - files: { src/tax.js: &wrong "exports.rate = 19;\n" }
    runs: [{ jobs: &red { test: { result: failure, command: "grep -q 20 src/tax.js || { echo 'FAIL src/tax.test.js'; exit 1; }", log: FAIL src/tax.test.js } } }]
steps:
  - advance: { status: pending }
  - lose_journal: true
  - sweep: { prs: [] }
    token: workflow
  - work: true
  - sweep: { prs: [1] }
    token: workflow
  - advance: { writes: { push: 1 }, files: { src/tax.js: *right } }
