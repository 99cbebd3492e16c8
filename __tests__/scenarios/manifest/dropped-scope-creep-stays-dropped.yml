about: Work out of bounds is a question that proposes a plan, and once dropped it is not raised again.
inputs: { agent-review: true }
agent:
  - verdict:
      summary: It adds the feature.
      findings: [{ kind: out-of-bounds, path: src/feature-1.js, line: 1, text: It also adds a cache. }]
steps:
  - advance: { status: needs-human, agent_calls: 1, says: [/babysit plan] }
  - add: { comments: [{ by: maintainer, body: /babysit drop The cache is wanted. }] }
  - push: { src/more.js: "export {};\n" }
  - ci: { test: success }
  - advance: { status: ready, agent_calls: 1 }
