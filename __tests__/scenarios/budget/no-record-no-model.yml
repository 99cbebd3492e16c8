about: No model is called while neither a journal nor the status comment can hold its cost.
inputs: { journal: none }
agent: [{ files: { a.js: "let a = 0;\n" } }]
prs:
  - files: { a.js: "let a = 1;\n" }
    runs: [{ jobs: { test: { result: failure, log: "FAIL a.test.js\n  ● a" } } }]
steps:
  - inputs: { mode: shadow }
    advance: { status: needs-human, agent_calls: 0, says: [cost could not be recorded] }
  - set: { permissions: { pull-requests: read } }
  - advance: { agent_calls: 0, exit: 1 }
  - set: { permissions: {} }
  - advance: { agent_calls: 1, writes: { push: 1, comment: 1 }, never_says: [another advance] }
