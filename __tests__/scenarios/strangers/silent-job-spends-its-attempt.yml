about: A job that is never heard of again spends its attempt and its budget, and the sweep notices the deadline.
inputs: { repair-job: separate, max-fix-attempts: 1 }
agent: [{ files: { src/tax.js: &right "exports.rate = 20;\n" }, note: Use the current rate. }]
prs:
  - files: { src/tax.js: &wrong "exports.rate = 19;\n" }
    runs: [{ jobs: &red { test: { result: failure, command: "grep -q 20 src/tax.js || { echo 'FAIL src/tax.test.js'; exit 1; }", log: FAIL src/tax.test.js } } }]
steps:
  - advance: { status: pending }
  - wait: 60
  - sweep: { prs: [] }
  - advance: { status: pending, quiet: true }
  - wait: 20
  - sweep: { prs: [1] }
  - advance: { status: needs-human, posts: [never heard of again, '350,000 tokens'], never_posts: ^dispatch }
