about: Leaving draft and a change of base each start the five minutes again.
inputs: { merge: squash }
prs: [{ draft: true, base: stable }]
steps:
  - set: { draft: false }
  - advance: { status: pending }
  - wait: 6
  - set: { base: main }
  - advance: { status: pending }
  - wait: 6
  - advance: { status: merged, writes: { merge: 1, delete-branch: 1 } }
