about: A conflicted lockfile is asked about, until setup-command can regenerate it.
agent: [{ files: { package-lock.json: "by the model\n" } }]
repo: { files: { package-lock.json: "start\n" } }
prs: [{ files: { package-lock.json: "feature\n" } }]
steps:
  - base: { files: { package-lock.json: "main\n" } }
  - advance: { status: needs-human, agent_calls: 0, says: [package-lock.json] }
  - inputs: { setup-command: echo regenerated > package-lock.json }
    advance: { agent_calls: 0, writes: { push: 1 }, files: { package-lock.json: "regenerated\n" } }
