about: An edit of a go-ahead opens it again.
inputs: { merge: squash }
steps:
  - add: { comments: [{ by: maintainer, body: "/babysit merge" }] }
  - edit: { by: maintainer, body: "EDIT: stop, do not merge, this corrupts rows.\n\n/babysit merge" }
  - advance: { status: [pending, needs-human], writes: any }
