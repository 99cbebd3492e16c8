about: Once CI is green the agent reviews the PR, and its finding is fixed, answered and reviewed again.
inputs: { agent-review: true }
agent:
  - verdict:
      summary: It adds first().
      findings: [{ path: src/app.js, line: 1, text: An empty list gives undefined. }]
  - files: { src/app.js: "export const first = (xs) => xs[0] ?? null;\n" }
    note: Return null for an empty list.
  - verdict: { summary: 'It adds first(), which gives null for an empty list.', findings: [] }
prs:
  - files: { src/app.js: "export const first = (xs) => xs[0];\n" }
    runs: [{ jobs: { test: in_progress } }]
steps:
  - advance: { status: pending, agent_calls: 0 }
  - ci: { test: success }
  - advance: { status: pending, agent_calls: 2, writes: { push: 1 }, posts: ['Fixed in \w{7} at src/app\.js:1'] }
  - ci: { test: success }
  - advance: { status: ready, agent_calls: 1, never_posts: ['Fixed in'] }
