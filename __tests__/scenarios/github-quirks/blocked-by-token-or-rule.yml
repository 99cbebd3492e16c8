about: With a rule that could explain the block, a PR that edits a workflow is not called ready.
token: workflow
repo: { signatures: true }
prs:
  - files: { .github/workflows/lint.yml: "name: Lint\n" }
steps:
  - advance: { status: pending, says: [signed commits, 'workflows: write'] }
