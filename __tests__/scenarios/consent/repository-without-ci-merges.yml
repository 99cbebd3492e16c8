about: Where nothing runs CI, a head needs none.
inputs: { merge: squash }
repo: { runs: [] }
prs: [{ runs: [] }]
steps:
  - advance: { status: pending }
  - wait: 6
  - advance: { status: merged, writes: { merge: 1, delete-branch: 1 } }
