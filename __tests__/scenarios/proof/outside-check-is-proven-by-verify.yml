about: A failed outside check is reproduced by verify-command.
inputs: { verify-command: grep -q 0 a.js }
agent: [{ files: { a.js: "let a = 0;\n" }, note: Start the count at zero. }]
prs: [{ files: { a.js: "let a = 1;\n" }, statuses: { ci/other: failure } }]
steps:
  - advance: { writes: { push: 1 }, posts: '`grep -q 0 a.js` failed before and passes now' }
