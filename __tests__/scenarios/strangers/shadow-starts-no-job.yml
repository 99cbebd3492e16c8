about: Shadow mode says that it would start the job, and starts none.
inputs: { repair-job: separate, mode: shadow }
agent: [{ files: { src/tax.js: &right "exports.rate = 20;\n" }, note: Use the current rate. }]
prs:
  - files: { src/tax.js: &wrong "exports.rate = 19;\n" }
    runs: [{ jobs: &red { test: { result: failure, command: "grep -q 20 src/tax.js || { echo 'FAIL src/tax.test.js'; exit 1; }", log: FAIL src/tax.test.js } } }]
steps:
  - advance: { status: pending, quiet: true, agent_calls: 0, says: would start the repair job }
