about: A later run whose jobs were all skipped does not hide a run that is still going.
inputs: { merge: squash }
prs: [{ runs: [{ jobs: { test: in_progress } }, { jobs: { test: skipped } }, { workflow: Lint, jobs: { lint: success } }] }]
steps:
  - advance: { status: [needs-human, pending] }
