about: An accept takes no reason, so any words beside it are open.
inputs: { merge: squash }
steps:
  - add: { comments: [{ by: claude, body: "The helper lives in src/util.js." }] }
  - advance: { status: needs-human }
  - add: { comments: [{ by: maintainer, body: "/babysit accept $QUESTION once finance has signed" }] }
  - advance: { status: needs-human, posts: once finance has signed }
  - add: { comments: [{ by: maintainer, body: /babysit merge }] }
  - advance: { writes: { merge: 1, delete-branch: 1 } }
