about: A fix that was pushed before an objection is announced once, and the objection stays open.
inputs: { apply-suggestions: writers }
prs: [{ threads: [{ by: reviewer, body: "```suggestion\nconst a = 1;\n```" }] }]
steps:
  - { advance: { writes: { push: 1 } }, fault: { at: push, then: kill } }
  - ci: { test: success }
  - add: { replies: [{ by: reviewer, body: It must be exported too. }] }
  - advance: { status: needs-human, writes: { reply: 1 } }
