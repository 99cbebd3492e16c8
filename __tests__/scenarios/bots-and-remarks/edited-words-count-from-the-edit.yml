about: An approval or an answer does not cover a hold or a remark that was edited in after it.
inputs: { merge: squash }
steps:
  - add: { comments: [{ by: reviewer, body: LGTM }], reviews: [{ by: maintainer, body: Nice. }] }
  - add: { reviews: [{ by: reviewer, state: APPROVED }] }
  - add: { comments: [{ by: author, body: This is the last part. }] }
  - edit: { by: reviewer, body: Do not merge before the migration. }
  - edit: { by: maintainer, review: true, body: This loses rows. }
  - advance: { status: needs-human, says: [reviewer asks not to merge, This loses rows] }
  - add: { reviews: [{ by: reviewer, state: APPROVED }] }
  - advance: { status: needs-human, says: This loses rows, never_says: before the migration }
  - add: { reviews: [{ by: maintainer, state: APPROVED }] }
  - advance: { status: merged, writes: { merge: 1, delete-branch: 1 } }
