about: The job's wake names the PR, which does not make a PR that has only a command a tended one.
inputs: { repair-job: separate, merge: squash }
agent: [{ files: { src/tax.js: &right "exports.rate = 20;\n" }, note: Use the current rate. }]
prs:
  - files: { src/tax.js: &wrong "exports.rate = 19;\n" }
    runs: [{ jobs: &red { test: { result: failure, command: "grep -q 20 src/tax.js || { echo 'FAIL src/tax.test.js'; exit 1; }", log: FAIL src/tax.test.js } } }]
    labels: []
    comments: [{ by: maintainer, body: /babysit fix }]
steps:
  - advance: { status: pending }
  - work: true
  - advance: { writes: { push: 1 } }
    event: &wake { name: workflow_dispatch, payload: { inputs: { pr: '1' }, sender: { login: 'github-actions[bot]' } } }
  - ci: { test: success }
  - add: { reviews: [{ by: maintainer, state: APPROVED, body: '' }] }
  - wait: 10
  - advance: { status: ready, says: not selected }
    event: *wake
