about: An unknown bot's review without threads stops a merge. Its comments do not.
inputs: { merge: squash }
prs:
  - comments: [{ by: lint-bot, body: Coverage fell by 0.1%. }]
    reviews: [{ by: lint-bot, body: The new route has no access check. }]
steps:
  - advance: { status: needs-human, says: no access check, never_says: Coverage }
  - add: { comments: [{ by: maintainer, body: /babysit drop $QUESTION }] }
  - advance: { status: merged, writes: { merge: 1, delete-branch: 1 } }
