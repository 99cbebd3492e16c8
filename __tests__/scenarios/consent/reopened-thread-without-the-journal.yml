about: A thread that a person reopens stays open when the journal is lost, until a command ends it.
inputs: { apply-suggestions: copilot, copilot-review: 'off' }
prs: [{ threads: [{ by: copilot, body: "```suggestion\nconst a = 1;\n```" }] }]
steps:
  - advance: { writes: { push: 1, reply: 1, resolve: 1 } }
  - ci: { test: success }
  - unresolve: 1
  - lose_journal: true
  - advance: { status: needs-human, says: reopened }
  - lose_journal: true
  - advance: { status: needs-human }
  - add: { replies: [{ by: maintainer, body: /babysit drop }] }
  - advance: { status: ready, writes: { reply: 1, resolve: 1 } }
