about: A finding that returns after each fix counts as a failed attempt, and ends in a question.
inputs: { max-fix-attempts: 1 }
agent: [{ files: { src/feature-1.js: "const a = 2;\n" }, outcome: fixed, note: Guarded. }, { files: { src/feature-1.js: "const a = 3;\n" }, outcome: fixed, note: Again. }]
prs: [{ threads: &point [{ by: copilot, body: This can divide by zero. }] }]
steps:
  - advance: { status: pending, writes: { push: 1, reply: 1, resolve: 1, request-review: 1 } }
  - ci: { test: success }
  - lose_journal: true
  - add: { threads: *point }
  - advance: { status: needs-human, agent_calls: 0, posts: ['@author'] }
