about: A review may say that the PR removes a file.
inputs: { agent-review: true }
agent: [{ verdict: { summary: 'It removes src/old.js, which nothing uses.', findings: [] } }]
repo: { files: { src/old.js: "export {};\n" } }
prs: [{ files: { src/old.js: null } }]
steps:
  - advance: { status: ready, agent_calls: 1, writes: { edit-body: 1 } }
