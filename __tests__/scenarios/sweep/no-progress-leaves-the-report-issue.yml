about: The third sweep in a row with no change leaves the report issue alone, until something changes.
inputs: { report-issue: 2 }
prs: [{ labels: [] }]
issues: [{ number: 2 }]
steps:
  - sweep: { status: success }
  - sweep: { status: success }
  - sweep: { status: success }
  - sweep: { status: no-progress, quiet: true }
  - ci: { test: failure }
  - sweep: { status: success, posts: ['Red CI \(1\)'] }
