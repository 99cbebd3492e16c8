about: With a user's token, a bot that does not review pushes is asked once, and its reaction is its review.
token: user
inputs: { merge: squash }
prs: [{ threads: [{ by: codex, body: A leak., resolved: true }] }]
steps:
  - push: { b.js: "1\n" }
  - advance: { status: pending, posts: '^@codex review' }
  - ci: { test: success }
  - lose_journal: true
  - wait: 6
  - advance: { status: pending, never_posts: '^@codex review' }
  - sweep: { prs: [] }
  - add: { reactions: [{ by: codex, content: THUMBS_UP }] }
  - sweep: { prs: [1] }
  - advance: { status: merged, writes: { merge: 1, delete-branch: 1 } }
