about: A pause that is edited into an older comment counts from the edit.
inputs: { merge: squash }
prs: [{ comments: [{ by: maintainer, body: Looking. }] }]
steps:
  - add: { comments: [{ by: author, body: /babysit pause }] }
  - add: { comments: [{ by: author, body: /babysit resume }] }
  - wait: 1
  - edit: { by: maintainer, body: "Looking.\n\n/babysit pause" }
  - advance: { status: skipped }
