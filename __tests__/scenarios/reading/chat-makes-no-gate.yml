about: A harmless comment by Claude's coding agent does not make the PR wait for a review.
agent: [{ outcome: declined, note: Nothing to change. }]
reads: { glad to help: harmless }
steps:
  - add: { comments: [{ by: claude, body: "The helper lives in src/util.js, glad to help." }] }
  - advance: { status: ready, read_calls: 1, never_says: Its review is clean }
