about: A later run whose jobs were all skipped (a label event) does not erase the failure of the run before it.
inputs: { merge: squash }
prs: [{ runs: [{ jobs: { test: { result: failure, log: "FAIL src/tax.test.js\n  ● rate" } } }, { jobs: { test: skipped } }, { workflow: Lint, jobs: { lint: success } }] }]
steps:
  - advance: { status: [needs-human, pending] }
