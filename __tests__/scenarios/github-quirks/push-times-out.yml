about: A push that is refused for a time-out is sent again, and the agent is not called again.
repo: { push_timeouts: 2 }
agent: [{ files: { src/a.js: "let a = 0;\n" } }]
inputs: { verify-command: 'true' }
prs:
  - files: { src/a.js: "let a = 1;\n" }
    runs: [{ jobs: { test: { result: failure, log: 'src/a.js:1: error: a must be 0' } } }]
steps:
  - advance: { status: pending, writes: { push: 1 }, agent_calls: 1, files: { src/a.js: "let a = 0;\n" } }
