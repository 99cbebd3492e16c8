about: A run that dies just after its merge leaves the PR due, and the next deletes the branch.
inputs: { merge: squash }
steps:
  - sweep: { prs: [1] }
  - { advance: { writes: { merge: 1 } }, fault: { at: merge, then: kill } }
  - sweep: { prs: [1] }
  - advance: { status: merged, writes: { delete-branch: 1 } }
