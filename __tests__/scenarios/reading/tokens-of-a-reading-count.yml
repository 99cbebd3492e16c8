about: The tokens of a reading count.
inputs: { agent: command, agent-command: "cat > /dev/null; echo '{\"items\":[],\"usage\":{\"tokens\":700}}'" }
prs: [{ comments: [{ by: reviewer, body: Tried this branch on my laptop. }] }]
steps:
  - advance: { status: ready, posts: '1 model call, 700 tokens' }
