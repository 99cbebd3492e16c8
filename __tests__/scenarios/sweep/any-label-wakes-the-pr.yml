about: A label that no rule knows makes the PR due, once. So a new rule that waits on a label needs no other edit to be woken.
steps:
  - advance: { status: ready }
  - sweep: { prs: [] }
  - set: { labels: [babysit, signed-off-by-legal] }
  - sweep: { prs: [1] }
  - advance: { status: ready }
  - sweep: { prs: [] }
  - set: { labels: [babysit] }
  - sweep: { prs: [1] }
