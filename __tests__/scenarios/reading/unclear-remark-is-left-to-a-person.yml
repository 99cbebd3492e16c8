about: An agent-command that does not know the task leaves a remark as it is with no agent, and is not asked again.
inputs: { merge: squash, agent: command, agent-command: exit 2 }
prs: [{ comments: [{ by: reviewer, body: Tried this branch on my laptop and it works. }] }]
steps:
  - advance: { status: needs-human, says: [go-ahead], posts: 1 model call }
  - wait: 30
  - advance: { status: needs-human, never_posts: 2 model calls }
