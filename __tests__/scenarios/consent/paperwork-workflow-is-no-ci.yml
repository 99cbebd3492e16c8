about: A workflow that checks the title is no evidence that CI ran.
inputs: { merge: squash }
prs: [{ runs: [{ jobs: { test: skipped } }, { workflow: Semantic PR title, jobs: { title: success } }] }]
steps:
  - advance: { status: needs-human }
