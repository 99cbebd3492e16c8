about: One call reads an approval, a comment, the description and a report, and the PR merges with no command.
inputs: { merge: squash }
agent: [{ note: Done. }]
reads: { reads well: harmless, staging: harmless, Adds: harmless }
prs:
  - body: Adds the totals.
    reviews: [{ by: reviewer, state: APPROVED, body: 'I went through the parser, and it reads well.' }]
    comments: [{ by: author, body: It has run on staging since Monday. }, { by: lint-bot, body: Coverage fell by 0.1%. }]
steps:
  - advance: { status: merged, read_calls: 1, agent_calls: 0, writes: { merge: 1, delete-branch: 1 } }
