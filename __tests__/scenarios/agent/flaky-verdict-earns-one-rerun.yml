about: A failure that the agent calls flaky is rerun once, though max-reruns allows more.
inputs: { max-reruns: 3 }
agent: [{ answer: { outcome: flaky } }]
prs: [{ runs: [{ jobs: { test: &red { result: failure, log: "FAIL src/tax.test.js\n  ● rate" } } }] }]
steps:
  - advance: { status: pending, agent_calls: 1, writes: { rerun: 1 } }
  - ci: { test: *red }
  - advance: { status: needs-human }
