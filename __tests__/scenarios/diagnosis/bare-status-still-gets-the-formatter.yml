about: An outside status with nothing to go on gets fix-command, which is free, and no model.
inputs: { fix-command: "perl -pi -e 's/ +$//' a.js" }
agent: [{ outcome: stuck }]
prs: [{ files: { a.js: "let a;  \n" }, statuses: { style: failure } }]
steps:
  - advance: { writes: { push: 1 }, agent_calls: 0 }
  - add: { statuses: { style: failure } }
  - advance: { status: needs-human, agent_calls: 0 }
