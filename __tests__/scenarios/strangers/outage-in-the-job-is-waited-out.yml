about: An outage of the agent is waited out in a separate job as it is without one.
inputs: { repair-job: separate }
agent: [{ exit: 75 }]
prs: [{ runs: [{ jobs: { test: { result: failure, log: "FAIL src/tax.test.js\n  ● rate" } } }] }]
steps:
  - advance: &starts { status: pending, posts: ^dispatch }
  - work: true
  - advance: &waits { status: pending, never_posts: ^dispatch }
  - wait: 11
  - advance: *starts
  - work: true
  - advance: *waits
  - wait: 21
  - advance: *starts
  - work: true
  - advance: *waits
  - wait: 31
  - advance: *starts
