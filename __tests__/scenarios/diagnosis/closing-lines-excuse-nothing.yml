about: Equal closing lines do not make a failure the base's.
repo: { runs: &red [{ jobs: { test: { result: failure, log: "Running the checks\nSome of them did not hold" } } }] }
prs: [{ runs: *red }]
steps:
  - advance: { status: needs-human, never_says: same way on main }
