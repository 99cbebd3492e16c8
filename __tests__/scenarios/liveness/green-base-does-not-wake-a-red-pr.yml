about: A red PR is not woken by each green run of its base.
prs: [{ runs: [{ jobs: { test: { result: failure, log: "FAIL a.test.js\n  ● a" } } }] }]
steps:
  - advance: { status: needs-human }
  - base: { files: { b.js: "b\n" } }
  - sweep: { prs: [] }
