about: A thread that only asks not to merge costs no repair, and a drop in that thread lifts it.
agent: [{ files: { src/feature-1.js: "changed();\n" } }]
prs: [{ threads: [{ by: reviewer, body: "Don't merge yet, please." }] }]
steps:
  - advance: { status: needs-human, agent_calls: 0 }
  - add: { replies: [{ by: maintainer, body: /babysit drop }] }
  - advance: { status: ready, agent_calls: 0 }
