about: An unknown bot's later review does not hide its earlier remark, and a repeated remark is one.
inputs: { merge: squash }
steps:
  - add: { reviews: [{ by: lint-bot, body: The new route has no access check. }] }
  - add: { reviews: [{ by: lint-bot, body: The new route has no access check. }] }
  - add: { reviews: [{ by: lint-bot, body: LGTM }] }
  - advance: { status: needs-human, says: no access check }
  - add: { comments: [{ by: maintainer, body: /babysit drop $QUESTION }] }
  - advance: { status: merged, writes: { merge: 1, delete-branch: 1 } }
