about: Only merge and drop end a hold.
inputs: { merge: squash }
steps:
  - add: { comments: [{ by: reviewer, body: "Do not merge, this corrupts rows." }] }
  - advance: { writes: any }
  - add: { comments: [{ by: maintainer, body: "/babysit plan $QUESTION" }] }
  - advance: { writes: any }
  - wait: 10
  - advance: { status: [pending, needs-human], writes: any }
