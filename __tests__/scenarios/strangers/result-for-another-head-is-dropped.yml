about: The author pushes while the job works, so its result is dropped and its tokens still count.
inputs: { repair-job: separate }
agent: [{ files: { src/tax.js: &right "exports.rate = 20;\n" }, note: Use the current rate. }]
prs:
  - files: { src/tax.js: &wrong "exports.rate = 19;\n" }
    runs: [{ jobs: &red { test: { result: failure, command: "grep -q 20 src/tax.js || { echo 'FAIL src/tax.test.js'; exit 1; }", log: FAIL src/tax.test.js } } }]
steps:
  - advance: { status: pending }
  - push: { src/other.js: "exports.other = 1;\n" }
  - work: true
  - advance: { status: pending, files: { src/tax.js: *wrong }, says: '1,000 tokens' }
  - ci: *red
  - advance: { status: pending, writes: { other: 1 } }
  - work: true
  - advance: { writes: { push: 1 }, files: { src/tax.js: *right } }
