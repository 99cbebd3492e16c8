about: A hold below an amend is open.
inputs: { merge: squash }
steps:
  - add: { comments: [{ by: maintainer, body: "/babysit amend Totals are in cents.\n\nDo not merge before Monday." }] }
  - advance: { writes: any }
  - wait: 10
  - advance: { status: [pending, needs-human], writes: any }
