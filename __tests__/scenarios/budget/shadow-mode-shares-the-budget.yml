about: Shadow mode posts no receipt, so the other PRs' journals say what they have spent.
inputs: { max-tokens-per-day: 1000, mode: shadow }
agent: [{ files: { a.js: "let a = 0;\n" }, tokens: 1000 }]
prs:
  - repeat: 2
    files: { a.js: "let a = 1;\n" }
    runs: [{ jobs: { test: { result: failure, log: "FAIL a.test.js\n  ● a" } } }]
steps:
  - sweep: {}
  - advance: { agent_calls: 1 }
  - { pr: 2, advance: { agent_calls: 0, says: [max-tokens-per-day] } }
