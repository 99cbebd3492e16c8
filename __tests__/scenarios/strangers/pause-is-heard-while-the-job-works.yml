about: A pause that is given while the job works stops its fix from being pushed.
inputs: { repair-job: separate }
agent: [{ files: { src/tax.js: &right "exports.rate = 20;\n" }, note: Use the current rate. }]
prs:
  - files: { src/tax.js: &wrong "exports.rate = 19;\n" }
    runs: [{ jobs: &red { test: { result: failure, command: "grep -q 20 src/tax.js || { echo 'FAIL src/tax.test.js'; exit 1; }", log: FAIL src/tax.test.js } } }]
steps:
  - advance: { status: pending }
  - add: { comments: [{ by: maintainer, body: /babysit pause }] }
  - work: true
  - advance: { status: skipped, files: { src/tax.js: *wrong } }
