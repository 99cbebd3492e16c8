about: Looking again at 100 labelled PRs that no advance tends stays cheap.
prs: [{ repeat: 100 }]
steps:
  - sweep: { prs_count: 100, max_requests: 25, max_points: 100 }
  - sweep: { prs_count: 100, max_requests: 8, max_points: 12 }
  - sweep: { prs_count: 100, max_requests: 8, max_points: 12 }
