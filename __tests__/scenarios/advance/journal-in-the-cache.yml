about: A journal kept in the cache remembers what failed, so that it is not tried again.
inputs: { apply-suggestions: copilot, journal: cache, verify-command: exit 1 }
prs:
  - files: { src/total.js: "let sum = 1;\n" }
    threads: [{ by: copilot, body: "```suggestion\nlet sum = 0;\n```" }]
steps:
  - advance: { status: needs-human }
  - advance: { status: needs-human, quiet: true }
