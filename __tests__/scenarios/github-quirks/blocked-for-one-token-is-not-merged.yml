about: When the merge is ours to make, the missing workflows permission is named.
inputs: { merge: squash }
repo: { permissions: { workflows: none } }
prs:
  - files: { .github/workflows/lint.yml: "name: Lint\n" }
steps:
  - advance: { status: needs-human, says: 'workflows: write' }
  - sweep: { prs: [] }
  - set: { permissions: {} }
  - sweep: { prs: [1] }
  - advance: { status: merged, writes: { merge: 1, delete-branch: 1 } }
