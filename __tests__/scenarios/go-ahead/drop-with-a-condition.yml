about: A condition on a drop is open.
inputs: { merge: squash }
steps:
  - add: { comments: [{ by: reviewer, body: "This corrupts rows." }] }
  - advance: { writes: any }
  - add: { comments: [{ by: maintainer, body: "/babysit drop $QUESTION but do not merge before Monday" }] }
  - advance: { status: [pending, needs-human], writes: any }
