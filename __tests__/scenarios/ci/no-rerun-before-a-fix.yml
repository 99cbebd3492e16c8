about: A transient failure is not rerun on a head that a fix replaces, and CI on the workflow token's push needs approval.
token: workflow
inputs: { apply-suggestions: copilot }
prs:
  - files: { src/total.js: "let sum = 1;\n" }
    threads: [{ by: copilot, body: "```suggestion\nlet sum = 0;\n```" }]
    runs: [{ jobs: { test: { result: failure, log: "npm error code ECONNRESET\nnpm error network aborted" } } }]
steps:
  - advance: { status: pending, writes: { push: 1, reply: 1, resolve: 1, request-review: 1 } }
  - advance: { status: needs-human, says: [approv] }
