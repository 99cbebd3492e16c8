about: Taking the label off stops a fix that was ordered before. Putting it back goes on.
agent: [{ files: { a.js: "fixed\n" } }]
prs: [{ runs: [{ jobs: { test: failure } }] }]
steps:
  - add: { comments: [{ by: maintainer, body: /babysit fix }] }
  - set: { labels: [] }
  - advance: { status: skipped, agent_calls: 0 }
  - set: { labels: [babysit] }
  - advance: { writes: { push: 1 } }
