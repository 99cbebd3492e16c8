about: A remark wakes the PR and stops the merge until a writer goes ahead. An outsider wakes and stops nothing.
inputs: { merge: squash }
prs: [{ runs: [{ jobs: { test: in_progress } }] }]
steps:
  - advance: { status: pending }
  - add: { comments: [{ by: outsider, body: Do not merge this. }] }
  - sweep: { prs: [] }
  - add: { comments: [{ by: reviewer, body: 'Does this need a migration?' }] }
  - sweep: { prs: [1] }
  - ci: { test: success }
  - advance: { status: needs-human, says: need a migration }
  - add: { comments: [{ by: author, body: 'No, the column exists.' }] }
  - sweep: { prs: [1] }
  - advance: { status: needs-human, says: [need a migration, the column exists] }
  - add: { comments: [{ by: maintainer, body: /babysit merge }] }
  - advance: { status: merged, writes: { merge: 1, delete-branch: 1 } }
