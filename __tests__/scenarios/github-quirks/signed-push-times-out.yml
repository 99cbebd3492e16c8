about: A push through the API that is refused for a time-out is sent again.
repo: { push_timeouts: 1, signatures: all }
inputs: { apply-suggestions: copilot, verify-command: 'true' }
prs:
  - files: { src/a.js: "let a = 1;\n" }
    threads: [{ by: copilot, body: "Start at zero.\n```suggestion\nlet a = 0;\n```" }]
steps:
  - advance: { status: pending, writes: any, files: { src/a.js: "let a = 0;\n" } }
totals: { push: 1, reply: 1, resolve: 1, request-review: 1 }
