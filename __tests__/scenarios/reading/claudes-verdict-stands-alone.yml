about: A clean verdict that goes on in the same sentence is not clean.
inputs: { merge: squash }
steps:
  - add: { comments: [ { by: claude, body: No issues found in the parser; the migration drops the users table. } ] }
  - wait: 6
  - advance: { status: [ needs-human, pending ], writes: any }
