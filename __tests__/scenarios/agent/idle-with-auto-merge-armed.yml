about: Red CI that waits for a command, since auto-merge is armed, is cheap to look at again.
agent: [{ files: { src/tax.js: "export const rate = 20;\n" } }]
prs: [{ auto_merge: true, runs: [{ jobs: { test: { result: failure, log: "FAIL src/tax.test.js\n  ● rate" } } }] }]
steps:
  - advance: { status: needs-human, agent_calls: 0 }
  - advance: { status: needs-human, quiet: true, agent_calls: 0, max_requests: 7 }
