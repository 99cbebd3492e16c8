about: Help and a mistyped command on an unselected red PR get their replies, and nothing else happens.
inputs: { merge: squash, fix-command: echo fixed > src/feature-1.js }
prs: [{ labels: [], runs: [{ jobs: { test: failure } }] }]
steps:
  - add: { comments: [{ by: maintainer, body: /babysit help }] }
  - sweep: { prs: [1] }
  - advance: { status: skipped, writes: { comment: 1 } }
  - sweep: { prs: [] }
  - add: { comments: [{ by: maintainer, body: /babysit fxi }] }
  - advance: { status: skipped, writes: { comment: 1 }, posts: Did you mean }
  - ci: { test: success }
  - advance: { status: skipped, quiet: true }
