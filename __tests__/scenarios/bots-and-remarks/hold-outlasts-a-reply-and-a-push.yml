about: A hold stands until its writer approves or a writer drops it.
inputs: { merge: squash }
prs:
  - comments: [{ by: reviewer, body: 'Please hold off on merging this.' }]
    threads: [{ by: maintainer, body: Do not merge until the release is out., resolved: true }]
steps:
  - add: { comments: [{ by: author, body: The release is out. }] }
  - push: { b.js: "1\n" }
  - ci: { test: success }
  - wait: 6
  - advance: { status: needs-human, says: [hold off on merging, until the release is out] }
  - add: { reviews: [{ by: reviewer, state: APPROVED }] }
  - advance: { status: needs-human, says: maintainer asks not to merge, never_says: hold off on merging }
  - add: { comments: [{ by: reviewer, body: /babysit drop $QUESTION }] }
  - advance: { status: merged, writes: { merge: 1, delete-branch: 1 } }
