about: A ready PR is due once merging is turned on.
steps:
  - advance: { status: ready }
  - { sweep: { prs: [1] }, inputs: { merge: squash } }
