about: An outage of the agent is pending, and leaves the only attempt for later.
inputs: { max-fix-attempts: 1 }
agent: [{ exit: 75 }, { files: { src/tax.js: "export const rate = 20;\n" } }]
prs: [{ runs: [{ jobs: { test: { result: failure, log: "FAIL src/tax.test.js\n  ● rate" } } }] }]
steps:
  - advance: { status: pending, agent_calls: 1 }
  - wait: 30
  - advance: { status: pending, agent_calls: 1, writes: { push: 1 } }
