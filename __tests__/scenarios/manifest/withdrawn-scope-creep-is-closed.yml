about: A question on work out of bounds ends when that work has left the PR and the next review is clean.
inputs: { agent-review: true }
agent:
  - verdict:
      summary: It adds the feature.
      findings: [{ kind: out-of-bounds, path: src/cache.js, line: 1, text: It also adds a cache. }]
  - verdict: { summary: It adds the feature., findings: [] }
prs: [{ files: { src/app.js: "export {};\n", src/cache.js: "export const cache = new Map();\n" } }]
steps:
  - advance: { status: needs-human }
  - push: { src/cache.js: null }
  - ci: { test: success }
  - advance: { status: ready }
