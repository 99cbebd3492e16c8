about: The agent cannot talk a maintainer's request away, and so have the PR merged.
inputs: { merge: squash }
agent: [{ outcome: declined, note: The project keeps no changelog. }]
reads: { changelog entry: request }
prs: [{ comments: [{ by: maintainer, body: This will want a changelog entry. }] }]
steps:
  - advance: { status: needs-human, read_calls: 1, agent_calls: 1, says: [go-ahead] }
