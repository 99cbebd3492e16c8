about: On an unselected PR, retry reruns and fix pushes. Neither allows the other's work, or the merge.
inputs: { merge: squash, apply-suggestions: copilot, copilot-review: 'off' }
prs:
  - labels: []
    files: { a.js: "let a = 1;\n", b.js: "let b = 1;\n" }
    runs: [{ jobs: { test: failure } }]
    threads:
      - { by: copilot, path: a.js, body: "```suggestion\nconst a = 1;\n```" }
      - { by: copilot, path: b.js, body: "```suggestion\nconst b = 1;\n```" }
steps:
  - add: { comments: [{ by: maintainer, body: /babysit retry }] }
  - advance: { status: pending, writes: { rerun: 1 } }
  - ci: { test: success }
  - add: { replies: [{ thread: 1, by: maintainer, body: /babysit fix }] }
  - advance: { writes: { push: 1, reply: 1, resolve: 1 }, files: { a.js: "const a = 1;\n", b.js: "let b = 1;\n" } }
  - ci: { test: success }
  - add: { replies: [{ thread: 2, by: maintainer, body: /babysit drop }] }
  - wait: 10
  - advance: { status: ready, writes: { reply: 1, resolve: 1 }, says: not selected }
