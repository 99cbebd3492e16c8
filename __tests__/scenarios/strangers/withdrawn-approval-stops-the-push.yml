about: A writer who takes an approval back while the job works has ended the consent.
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
  - add: { reviews: [{ by: maintainer, state: CHANGES_REQUESTED, body: '' }] }
  - work: true
  - advance: { status: needs-human, files: { src/tax.js: *wrong } }
