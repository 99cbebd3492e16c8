about: A change to a file that neither the finding nor the verdict names is no fix of it.
inputs: { max-fix-attempts: 1 }
agent: [{ files: { src/other.js: "export const other = 1;\n" } }]
prs: [{ threads: [{ by: lint-bot, body: This leaks a file handle. }] }]
steps:
  - advance: { status: needs-human, agent_calls: 1, never_posts: ['Fixed in'] }
