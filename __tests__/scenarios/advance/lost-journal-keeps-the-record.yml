about: A lost journal repeats no write, and does not wipe what was done from the status comment.
inputs: { apply-suggestions: copilot }
prs:
  - files: { src/total.js: "let sum = 1;\n" }
    threads: [{ by: copilot, body: "```suggestion\nlet sum = 0;\n```" }]
steps:
  - advance: { status: pending, writes: { push: 1, reply: 1, resolve: 1, request-review: 1 } }
  - lose_journal: true
  - advance: { status: pending, quiet: true }
