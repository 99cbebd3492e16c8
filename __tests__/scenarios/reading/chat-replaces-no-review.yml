about: A harmless comment by Claude does not end the request in its review of the same head.
inputs: { merge: squash }
agent:
  - { outcome: stuck, note: It needs a decision. }
reads: { drops the users table: request, glad to help: harmless }
steps:
  - add: { comments: [ { by: claude, body: "## Code review\n\nThe migration drops the users table. Keep it." } ] }
  - add: { comments: [ { by: claude, body: "The helper lives in src/util.js, glad to help." } ] }
  - wait: 6
  - advance: { status: needs-human, writes: any }
