about: A PR that edits a workflow reads BLOCKED to the workflow's token, which does not keep it from being ready.
token: workflow
prs:
  - files: { .github/workflows/lint.yml: "name: Lint\n" }
steps:
  - advance: { status: ready, says: workflows }
  - { sweep: { prs: [] }, token: user }
  - sweep: { prs: [] }
