about: A reply in a resolved thread is open.
inputs: { merge: squash }
prs: [{ threads: [{ by: reviewer, body: This corrupts rows. }] }]
steps:
  - resolve: 1
  - wait: 3
  - add: { replies: [{ thread: 1, by: reviewer, body: "No, this still corrupts rows." }] }
  - advance: { status: [pending, needs-human], writes: any }
