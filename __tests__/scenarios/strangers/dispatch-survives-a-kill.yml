about: A kill at the dispatch starts no second job.
inputs: { repair-job: separate }
totals: { other: 1, push: 1 }
agent: [{ files: { src/tax.js: &right "exports.rate = 20;\n" }, note: Use the current rate. }]
prs:
  - files: { src/tax.js: &wrong "exports.rate = 19;\n" }
    runs: [{ jobs: &red { test: { result: failure, command: "grep -q 20 src/tax.js || { echo 'FAIL src/tax.test.js'; exit 1; }", log: FAIL src/tax.test.js } } }]
steps:
  - advance: {}
    fault: { at: other, then: kill }
  - advance: { status: pending }
  - work: true
  - advance: { writes: { push: 1 }, files: { src/tax.js: *right } }
