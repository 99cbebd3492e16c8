about: The report gives what changed since the last sweep, the last day's changes folded, and the budgets.
inputs: { report-issue: 2, max-tokens-per-day: 5000 }
prs: [{ labels: [] }]
issues: [{ number: 2 }]
steps:
  - sweep: { status: success }
  - ci: { test: failure }
  - sweep: { posts: ['last sweep[^]*#1[^]*<details>[^]*</details>[^]*Red CI \(1\)[^]*2 sweeps .*0 tokens of 5,000'] }
