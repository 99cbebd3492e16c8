about: Red CI that a failed setup keeps from repair is cheap to look at again.
inputs: { setup-command: exit 1 }
agent: [{ files: { src/tax.js: "export const rate = 20;\n" } }]
prs: [{ runs: [{ jobs: { test: { result: failure, log: "FAIL src/tax.test.js\n  ● rate" } } }] }]
steps:
  - advance: { status: needs-human }
  - advance: { status: needs-human, quiet: true, agent_calls: 0, max_requests: 7 }
