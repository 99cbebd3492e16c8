about: The wake of a job that never got on record does not merge a PR whose label was removed.
inputs: { repair-job: separate, merge: squash }
agent: [{ files: { src/tax.js: "exports.rate = 20;\n" }, note: Use the current rate. }]
prs:
  - files: { src/tax.js: "exports.rate = 19;\n" }
    runs: [{ jobs: { test: { result: failure, command: "grep -q 20 src/tax.js || { echo 'FAIL src/tax.test.js'; exit 1; }", log: FAIL src/tax.test.js } } }]
steps:
  - advance: {}
    fault: { at: other, then: kill }
  - set: { labels: [] }
  - ci: { test: success }
  - wait: 10
  - advance: { status: skipped }
    event: { name: workflow_dispatch, payload: { inputs: { pr: '1' }, sender: { login: 'github-actions[bot]' } } }
