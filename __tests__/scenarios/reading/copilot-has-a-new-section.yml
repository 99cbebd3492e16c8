about: A section that Copilot's format lacks keeps its review from being clean, until it is read as harmless.
inputs: { merge: squash }
prs:
  - reviews:
      - by: copilot
        body: "### 🟢 Approval recommended\n\n**No open issues**\n\n### Things to weigh\n\nThe name is apt."
agent: [{ note: Done. }]
reads: { name is apt: harmless }
steps:
  - { advance: { status: needs-human, says: not recognised }, inputs: { agent: none, agent-command: '' } }
  - advance: { status: merged, read_calls: 1, agent_calls: 0, writes: { merge: 1, delete-branch: 1 } }
