about: A go-ahead in a review ends what was said.
inputs: { merge: squash }
steps:
  - add: { comments: [{ by: reviewer, body: "Why?" }] }
  - add: { reviews: [{ by: maintainer, state: APPROVED, body: /babysit merge }] }
  - advance: { status: merged, writes: { merge: 1, delete-branch: 1 } }
