about: A resolved conflict needs a new look.
inputs: { merge: squash }
repo: { files: { a.js: "let a = 1;\n" } }
agent: [{ files: { a.js: "let a = 5;\n" } }]
prs: [{ files: { a.js: "let a = 2;\n" }, reviews: [{ by: reviewer, state: APPROVED, body: "" }] }]
steps:
  - base: { files: { a.js: "let a = 3;\n" } }
  - advance: { writes: any }
  - ci: { test: success }
  - wait: 10
  - advance: { status: [pending, needs-human], writes: any }
