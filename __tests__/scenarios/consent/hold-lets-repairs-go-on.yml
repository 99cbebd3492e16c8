about: A hold label stops the merge and not the repair. Taking it off wakes the PR.
inputs: { merge: squash, fix-command: echo fixed > src/feature-1.js }
prs: [{ labels: [babysit, 'Status: On Hold'], runs: [{ jobs: { test: failure } }] }]
steps:
  - advance: { writes: { push: 1 } }
  - ci: { test: success }
  - wait: 10
  - advance: { status: pending, says: On Hold }
  - sweep: { prs: [] }
  - set: { labels: [babysit] }
  - sweep: { prs: [1] }
  - advance: { status: merged, writes: { merge: 1, delete-branch: 1 } }
