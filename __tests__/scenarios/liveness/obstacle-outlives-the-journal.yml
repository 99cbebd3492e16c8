about: With no journal, an agent's outage still makes the next run wait.
inputs: { journal: none }
agent: [{ exit: 75 }]
prs: [{ runs: [{ jobs: { test: { result: failure, log: "FAIL a.test.js\n  ● a" } } }] }]
steps:
  - advance: { status: pending, agent_calls: 1 }
  - advance: { status: pending, agent_calls: 0 }
  - wait: 11
  - sweep: { prs: [1] }
