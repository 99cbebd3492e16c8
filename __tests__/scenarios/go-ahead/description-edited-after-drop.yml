about: An edit opens a dropped hold in the description again.
inputs: { merge: squash }
prs: [{ body: Do not merge. }]
steps:
  - advance: { writes: any }
  - add: { comments: [{ by: maintainer, body: "/babysit drop $QUESTION" }] }
  - set: { body: Totals. }
  - wait: 1
  - set: { body: Do not merge. }
  - advance: { status: [pending, needs-human], writes: any }
