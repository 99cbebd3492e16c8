about: An event's sweep lists another PR whose wait has run out, also when that PR has changed meanwhile.
inputs: { copilot-review: required }
prs: [{ runs: [{ jobs: { test: in_progress } }] }, { labels: [] }]
steps:
  - advance: { status: pending, writes: { request-review: 1 } }
  - sweep: {}
  - ci: { test: success }
  - wait: 20
  - { sweep: { prs: [1, 2] }, inputs: { pr: 2 } }
