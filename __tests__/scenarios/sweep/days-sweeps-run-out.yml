about: Past max-sweeps-per-day nothing is listed, until the next day.
inputs: { max-sweeps-per-day: 1 }
steps:
  - sweep: { status: success, prs: [1] }
  - sweep: { status: limit, prs: [] }
  - wait: 1440
  - sweep: { status: success, prs: [1] }
