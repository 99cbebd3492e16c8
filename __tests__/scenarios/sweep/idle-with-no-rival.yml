about: Taking turns costs little where no earlier PR changes the same files.
inputs: { take-turns: true }
prs: [{ repeat: 2 }]
steps:
  - { advance: { status: ready }, pr: 2 }
  - { advance: { status: ready, quiet: true, agent_calls: 0, max_requests: 7 }, pr: 2 }
