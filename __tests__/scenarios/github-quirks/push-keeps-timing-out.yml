about: After three time-outs the patch is shown in a question, and retry leads to a push.
repo: { push_timeouts: 3 }
agent: [{ files: { src/a.js: "let a = 0;\n" } }]
inputs: { verify-command: 'true' }
prs:
  - files: { src/a.js: "let a = 1;\n" }
    runs: [{ jobs: { test: { result: failure, log: 'src/a.js:1: error: a must be 0' } } }]
steps:
  - advance: { status: needs-human, says: timed out, posts: 'let a = 0', agent_calls: 1 }
  - advance: { status: needs-human, agent_calls: 0 }
  - add: { comments: [{ by: maintainer, body: /babysit retry }] }
  - advance: { status: pending, writes: { rerun: 1 } }
  - ci: { test: { result: failure, log: 'src/a.js:1: error: a must be 0' } }
  - advance: { status: pending, writes: { push: 1 } }
