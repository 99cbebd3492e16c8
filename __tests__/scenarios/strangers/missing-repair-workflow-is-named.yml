about: Without the second workflow a question says what is missing, and a retry goes on.
inputs: { repair-job: separate }
repo: { repair_workflow: false }
agent: [{ files: { src/tax.js: &right "exports.rate = 20;\n" }, note: Use the current rate. }]
prs:
  - files: { src/tax.js: &wrong "exports.rate = 19;\n" }
    runs: [{ jobs: &red { test: { result: failure, command: "grep -q 20 src/tax.js || { echo 'FAIL src/tax.test.js'; exit 1; }", log: FAIL src/tax.test.js } } }]
steps:
  - advance: { status: needs-human, agent_calls: 0, posts: [babysit-repair\.yml, babysit-pr init] }
  - set: { repair_workflow: true }
  - add: { comments: [{ by: maintainer, body: /babysit retry }] }
  - advance: { status: pending, writes: { rerun: 1, comment: 0 } }
  - ci: *red
  - advance: { status: pending, posts: ^dispatch }
