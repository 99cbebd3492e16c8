about: Red CI that waits for an outage of the agent to pass is cheap to look at again.
agent: [{ exit: 75 }]
prs: [{ runs: [{ jobs: { test: { result: failure, log: "FAIL src/tax.test.js\n  ● rate" } } }] }]
steps:
  - advance: { status: pending, agent_calls: 1 }
  - advance: { status: pending, quiet: true, agent_calls: 0, max_requests: 7 }
