about: A conflicted lockfile of an unknown tool is asked about, until setup-command can regenerate it.
agent: [{ files: { mix.lock: "by the model\n" } }]
repo: { files: { mix.lock: "start\n" } }
prs: [{ files: { mix.lock: "feature\n" } }]
steps:
  - base: { files: { mix.lock: "main\n" } }
  - advance: { status: needs-human, agent_calls: 0, says: [mix.lock] }
  - inputs: { setup-command: echo regenerated > mix.lock }
    advance: { agent_calls: 0, writes: { push: 1 }, files: { mix.lock: "regenerated\n" } }
