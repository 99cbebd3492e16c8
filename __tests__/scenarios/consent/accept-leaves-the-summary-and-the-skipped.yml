about: Accepting a failure passes neither the job that seems to sum it up, nor one that it kept from running.
inputs: { merge: squash }
prs: [{ runs: [{ jobs: { build: { result: failure, log: "FAIL a.test.js\n  ● a" }, all-green: failure, e2e: skipped } }] }]
steps:
  - advance: { status: needs-human, never_says: all-green }
  - add: &accept { comments: [{ by: maintainer, body: /babysit accept $QUESTION }] }
  - advance: { status: needs-human, says: all-green failed too }
  - add: *accept
  - advance: { status: needs-human, says: e2e did not run }
  - add: *accept
  - advance: { status: merged, writes: { merge: 1, delete-branch: 1 } }
