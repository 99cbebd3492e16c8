about: A sweep without the advance's inputs does not list the PR for ever, and one with more does not either.
prs: [{ runs: [{ jobs: { test: success, nightly: failure } }] }]
steps:
  - { advance: { status: ready }, inputs: { ignore-checks: nightly, notify: stale-review } }
  - sweep: { prs: [] }
  - { sweep: { prs: [1] }, inputs: { merge: squash } }
  - { advance: { quiet: true }, inputs: { ignore-checks: nightly, notify: stale-review } }
  - { sweep: { prs: [] }, inputs: { merge: squash } }
  - wait: 600
  - { sweep: { prs: [] }, inputs: { merge: squash } }
