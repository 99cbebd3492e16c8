about: An agent that always crashes is called as often as there are attempts, and then a person is.
inputs: { max-fix-attempts: 2 }
agent: [{ exit: 1 }]
prs: [{ threads: [{ by: reviewer, body: The count must start at zero. }] }]
steps:
  - advance: { status: needs-human, agent_calls: 2, posts: '@author' }
  - advance: { status: needs-human, agent_calls: 0, quiet: true }
