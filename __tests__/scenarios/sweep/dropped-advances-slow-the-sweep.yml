about: After three advances in a row that leave no receipt, a PR is listed at growing intervals.
steps:
  - sweep: { prs: [1] }
  - wait: 30
  - sweep: { prs: [1] }
  - wait: 30
  - sweep: { prs: [1] }
  - wait: 20
  - sweep: { prs: [], says: [3 advances in a row] }
  - wait: 15
  - sweep: { prs: [1] }
  - wait: 45
  - sweep: { prs: [] }
  - wait: 20
  - sweep: { prs: [1] }
