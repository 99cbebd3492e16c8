about: Turning CI green by taking back the whole PR is refused.
inputs: { max-fix-attempts: 1 }
agent: [{ files: { src/feature-1.js: null } }]
prs: [{ runs: [{ jobs: { test: { result: failure, log: "FAIL src/tax.test.js\n  ● rate" } } }] }]
steps:
  - advance: { status: needs-human, agent_calls: 1 }
