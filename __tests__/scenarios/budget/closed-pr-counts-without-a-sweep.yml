about: What another PR has spent today counts with no sweep and after it is closed, and not tomorrow.
inputs: { max-tokens-per-day: 1000 }
agent: [{ files: { a.js: "let a = 0;\n" }, tokens: 1000 }]
prs:
  - repeat: 2
    files: { a.js: "let a = 1;\n" }
    runs: [{ jobs: { test: { result: failure, log: "FAIL a.test.js\n  ● a" } } }]
steps:
  - advance: { agent_calls: 1, writes: { push: 1 } }
  - set: { state: closed }
  - { pr: 2, advance: { status: pending, agent_calls: 0, says: [max-tokens-per-day] } }
  - wait: 1440
  - { pr: 2, advance: { agent_calls: 1, writes: { push: 1 } } }
