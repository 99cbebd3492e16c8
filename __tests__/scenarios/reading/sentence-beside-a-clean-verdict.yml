about: A request in a plain sentence beside a clean verdict is a finding, also after a push.
inputs: { merge: squash }
agent: [{ outcome: stuck, note: It needs a decision. }]
reads: { Keep the old table: request }
steps:
  - add: { comments: [{ by: codex, body: "Codex Review: Didn't find any major issues.\n\nKeep the old table.\n\n**Reviewed commit:** `$HEAD`" }] }
  - push: { docs/a.md: "One.\n" }
  - ci: { test: success }
  - add: { comments: [{ by: codex, body: "Codex Review: Didn't find any major issues.\n\n**Reviewed commit:** `$HEAD`" }] }
  - wait: 6
  - advance: { status: needs-human, read_calls: 1, min_agent_calls: 1, says: Keep the old table }
