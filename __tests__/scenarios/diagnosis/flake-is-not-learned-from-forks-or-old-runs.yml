about: A fork's rerun proves no flake, and neither does one that is over 14 days old.
prs:
  - { fork: true, runs: &red [{ jobs: &jobs { test: { result: failure, log: "FAIL test/cache.test.js\n  ● expires" } } }] }
  - runs: *red
  - {}
steps:
  - add: { comments: [{ by: maintainer, body: /babysit retry }] }
  - advance: { writes: { rerun: 1 } }
  - ci: { test: success }
  - { pr: 2, advance: { status: needs-human } }
  - { pr: 2, add: { comments: [{ by: maintainer, body: /babysit retry }] } }
  - { pr: 2, advance: { writes: { rerun: 1 } } }
  - { pr: 2, ci: { test: success } }
  - sweep: { says: Flaky tests }
  - wait: 21000
  - { pr: 3, push: { b.md: "b\n" } }
  - { pr: 3, ci: *jobs }
  - { pr: 3, advance: { status: needs-human } }
