about: Words on the line of a command are open.
inputs: { merge: squash }
steps:
  - add: { comments: [{ by: maintainer, body: "/babysit retry but do not merge before Monday" }] }
  - advance: { status: [pending, needs-human], writes: any }
