about: Resume renews the agent's attempts, and a failure that was accepted stays accepted.
agent: [{ outcome: stuck }]
prs: [{ runs: [{ jobs: { test: failure } }] }]
steps:
  - advance: { status: needs-human, agent_calls: 1 }
  - add: { comments: [{ by: maintainer, body: "/babysit accept $QUESTION\n/babysit pause" }] }
  - advance: { status: skipped, never_posts: Nothing that is open }
  - add: { comments: [{ by: maintainer, body: /babysit resume }] }
  - advance: { status: ready, agent_calls: 0 }
