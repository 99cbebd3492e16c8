about: Where commits must be signed, a user's token asks before any work, and an App's token commits through the API.
repo: { signatures: true }
inputs: { apply-suggestions: copilot }
prs:
  - files: { src/total.js: "let sum = 1;\n" }
    threads: [{ by: copilot, body: "```suggestion\nlet sum = 0;\n```" }]
steps:
  - { advance: { status: needs-human, says: [signed] }, token: user }
  - advance:
      status: pending
      writes: { push: 1, reply: 1, resolve: 1, request-review: 1 }
      files: { src/total.js: "let sum = 0;\n" }
