about: A review in unknown words stays in doubt when its threads have ended.
inputs: { merge: squash }
prs:
  - reviews: [{ by: coderabbit, body: The migration also drops the old table. }]
    threads: [{ by: coderabbit, body: Close the file., resolved: true }]
steps:
  - advance: { status: needs-human, says: not recognised }
  - add: { comments: [{ by: maintainer, body: /babysit accept $QUESTION }] }
  - advance: { status: merged, writes: { merge: 1, delete-branch: 1 } }
