about: One rerun brings back a transient failure and the jobs that it cancelled.
prs:
  - runs: [{ jobs: { test (20): { result: failure, log: "npm error code ECONNRESET\nnpm error network aborted" }, test (22): cancelled } }]
steps:
  - advance: { status: pending, writes: { rerun: 1 } }
  - ci: { test (20): success }
  - advance: { status: pending }
