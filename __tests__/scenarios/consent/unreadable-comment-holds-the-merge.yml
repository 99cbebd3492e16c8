about: A comment that cannot be parsed is answered, and nothing is merged past it until that is accepted.
inputs: { merge: squash }
steps:
  - add: { comments: [{ by: maintainer, body: "- - - - - - - - - - - - - - - - - - - - - - - - - - - - - - x\n\n/babysit pause" }] }
  - advance: { status: needs-human, posts: which was not carried out }
  - add: { comments: [{ by: maintainer, body: /babysit accept $QUESTION }] }
  - advance: { status: needs-human, says: waits for a go-ahead }
  - add: { comments: [{ by: maintainer, body: /babysit merge }] }
  - advance: { status: merged, writes: { merge: 1, delete-branch: 1 } }
