about: A retry that is edited into a comment from before the failure is carried out.
prs: [{ runs: [{ jobs: { test: in_progress } }], comments: [{ by: maintainer, body: Looking. }] }]
steps:
  - ci: { test: { result: failure, log: "FAIL src/tax.test.js\n  ● rate" } }
  - advance: { status: needs-human }
  - edit: { by: maintainer, body: "Looking.\n\n/babysit retry" }
  - advance: { writes: { rerun: 1 } }
