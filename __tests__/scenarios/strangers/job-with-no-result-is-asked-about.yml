about: A job whose result is gone is a question, and no other is started unasked.
inputs: { repair-job: separate }
agent: [{ files: { src/tax.js: &right "exports.rate = 20;\n" }, note: Use the current rate. }]
prs:
  - files: { src/tax.js: &wrong "exports.rate = 19;\n" }
    runs: [{ jobs: &red { test: { result: failure, command: "grep -q 20 src/tax.js || { echo 'FAIL src/tax.test.js'; exit 1; }", log: FAIL src/tax.test.js } } }]
steps:
  - advance: { status: pending }
  - work: true
  - lose_journal: true
  - advance: { status: needs-human, posts: left no result, never_posts: ^dispatch }
