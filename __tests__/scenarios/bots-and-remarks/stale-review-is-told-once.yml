about: With notify, the sweep wakes a PR whose review is overdue, and the reviewer is mentioned once.
inputs: { notify: stale-review }
repo: { approvals: 1 }
prs: [{ requested: [reviewer] }, { requested: [reviewer], draft: true }]
steps:
  - advance: { status: pending, never_posts: '@reviewer' }
  - { pr: 2, advance: { status: pending } }
  - wait: 2800
  - sweep: { prs: [] }
  - wait: 3000
  - sweep: { prs: [1] }
  - advance: { writes: { comment: 1 }, posts: '@reviewer' }
  - { pr: 2, advance: { quiet: true } }
  - lose_journal: true
  - wait: 6000
  - advance: { quiet: true }
  - sweep: { prs: [] }
