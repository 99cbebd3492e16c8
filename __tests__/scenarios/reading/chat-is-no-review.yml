about: A harmless comment by Claude's coding agent does not stand for the review that the merge needs.
inputs: { merge: squash, review-bots: claude }
agent: [{ outcome: declined, note: Nothing to change. }]
reads: { glad to help: harmless, all is well: harmless }
steps:
  - add: { comments: [{ by: claude, body: "I fixed the points from the review, glad to help." }] }
  - advance: { status: pending, read_calls: 1, says: Claude has not reviewed this head }
  - add: { comments: [{ by: maintainer, body: "@claude review" }] }
  - add: { comments: [{ by: claude, body: "I followed each caller, and all is well." }] }
  - advance: { read_calls: 1, writes: { merge: 1, delete-branch: 1 } }
