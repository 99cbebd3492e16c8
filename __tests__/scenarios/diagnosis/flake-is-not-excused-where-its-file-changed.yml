about: A known flake earns a rerun with its reason in the status comment, but not in a PR that changes its file, nor past max-reruns.
inputs: { max-reruns: 1 }
prs:
  - runs: &red [{ jobs: &jobs { test: { result: failure, log: "FAIL test/cache.test.js\n  ● expires\n\n    Expected: 0\n    Received: 1" } } }]
  - { files: { test/cache.test.js: "changed\n" }, runs: *red }
  - runs: *red
steps:
  - add: { comments: [{ by: maintainer, body: /babysit retry }] }
  - advance: { writes: { rerun: 1 } }
  - ci: { test: success }
  - { pr: 2, advance: { status: needs-human } }
  - { pr: 3, advance: { writes: { rerun: 1 }, posts: 'flaky: passed on a rerun 1 time in 14 days\]\(http' } }
  - { pr: 3, ci: *jobs }
  - { pr: 3, advance: { status: needs-human } }
